import type { Direction, GameState } from '../state.js';
import { NEVER } from '../time.js';
import { isShiftFrozen, keepCharge, useCharge } from './console-shift.js';
import { shift } from './movement.js';
import { delayOf } from './repeat-delays.js';
import { steer } from './steering.js';

/** The actions that go on while their key is down. The order is part of the replay format. */
export const HELD_ACTIONS = ['left', 'right', 'softDrop'] as const;

export type HeldAction = (typeof HELD_ACTIONS)[number];

export const repeats = (action: string): action is HeldAction =>
  HELD_ACTIONS.includes(action as HeldAction);

const directionOf = (action: HeldAction): Direction => (action === 'left' ? -1 : 1);

export function isHeld(game: GameState, action: HeldAction): boolean {
  if (action === 'softDrop') return game.softDropHeld;
  return game.shifts.some(({ direction }) => direction === directionOf(action));
}

function beginConsoleDrop(game: GameState): void {
  if (!game.steered) return;
  // Even a press that drops nothing ends the first piece's wait.
  game.wasSoftDropped = true;
  game.softDropping = game.shifts.length === 0;
  game.sinkAt = game.time + (game.rules.fixedHandling?.softDrop ?? 0);
}

function endSoftDrop(game: GameState): void {
  game.softDropping = false;
  game.pushed = 0;
}

/** A shift that is `charged` repeats without waiting for `das`. */
export function keyDown(game: GameState, action: HeldAction, charged: boolean): void {
  if (action === 'softDrop') {
    keepCharge(game);
    game.softDropHeld = true;
    if (game.rules.consoleSoftDrop) return beginConsoleDrop(game);
    game.softDropping = true;
    game.sinkAt = 0;
    steer(game, action);
    return;
  }
  if (game.rules.consoleSoftDrop) endSoftDrop(game);
  const moved = steer(game, action);
  const wallCharge = !moved && game.steered !== null && game.rules.fixedHandling !== null;
  const chargedAt = game.time + (wallCharge ? 0 : delayOf(game, charged ? 'arr' : 'das'));
  game.shifts.push({ direction: directionOf(action), chargedAt });
  if (!isShiftFrozen(game)) game.shiftAt = chargedAt;
}

export function keyUp(game: GameState, action: HeldAction): void {
  if (action === 'softDrop') {
    game.softDropHeld = false;
    endSoftDrop(game);
    if (game.rules.consoleQuirks) useCharge(game);
    return;
  }
  if (game.shifts.length === 1) keepCharge(game);
  const leader = game.shifts.at(-1);
  game.shifts = game.shifts.filter(({ direction }) => direction !== directionOf(action));
  const older = game.shifts.at(-1);
  if (!older || isShiftFrozen(game)) game.shiftAt = NEVER;
  else if (older !== leader) {
    game.shiftAt = Math.max(older.chargedAt, game.time + delayOf(game, 'arr'));
  }
}

export function repeatShift(game: GameState): void {
  const { direction } = game.shifts[game.shifts.length - 1];
  const arr = delayOf(game, 'arr');
  const moved = shift(game, direction, arr === 0 ? game.setup.cols : 1);
  game.shiftAt = moved && arr > 0 ? game.time + arr : NEVER;
}
