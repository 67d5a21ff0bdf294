import { MOVES } from '../actions.js';
import type { Move } from '../actions.js';
import { quote, refuse } from '../options/parsers.js';
import type { Handling } from '../options/setup.js';
import { keepCheckpoint } from '../records/checkpoint.js';
import { BOT_WAIT, Code, GUARDS, record } from '../records/tape.js';
import type { GameState, Guards } from '../state.js';
import { MILLISECOND } from '../time.js';
import { MAX_INCOMING, queueGarbage } from './garbage.js';
import { HELD_ACTIONS, isHeld, keyDown, keyUp, repeats } from './held-keys.js';
import { publish, runUntil } from './loop.js';
import { finish } from './progress.js';
import { allows, steer } from './steering.js';

// Everything that reaches a game from outside comes through here, and goes on its tape.

/** Inputs fall on whole milliseconds. Returns whether the game is still on at the next one. */
function opens(game: GameState): boolean {
  if (game.time % MILLISECOND !== 0) {
    runUntil(game, Math.ceil(game.time / MILLISECOND) * MILLISECOND);
  }
  keepCheckpoint(game);
  return !game.reason;
}

/** Does whatever the input made due at once. */
function closes(game: GameState): void {
  runUntil(game, game.time);
  publish(game);
}

function countPress(game: GameState, action: Move): void {
  game.stats.keys++;
  const isAiming = action !== 'softDrop' && action !== 'hardDrop' && action !== 'hold';
  if (isAiming && allows(game.rules, action)) game.presses++;
}

export function perform(game: GameState, action: Move): boolean {
  if (!opens(game)) return false;
  record(game, MOVES.indexOf(action));
  countPress(game, action);
  const acted = steer(game, action);
  closes(game);
  return acted;
}

/** `charged` is for a direction that was already down when the game began. */
export function press(game: GameState, action: Move, charged = false): void {
  if (!repeats(action)) {
    perform(game, action);
  } else if (opens(game) && !isHeld(game, action)) {
    const charges = charged && action !== 'softDrop' && game.time === 0;
    record(game, (charges ? Code.Charge : Code.Toggle) + HELD_ACTIONS.indexOf(action));
    countPress(game, action);
    keyDown(game, action, charges);
    closes(game);
  }
}

export function release(game: GameState, action: string): void {
  if (!repeats(action) || !isHeld(game, action)) return;
  // A listener may let go of the key while the game runs on to the whole millisecond.
  if (!opens(game) || !isHeld(game, action)) return;
  record(game, Code.Toggle + HELD_ACTIONS.indexOf(action));
  keyUp(game, action);
  closes(game);
}

export function requireLines(lines: number): number {
  if (!Number.isInteger(lines) || lines < 0) {
    refuse(`Garbage cannot be ${quote(lines)}. Use a whole number of lines.`);
  }
  return Math.min(lines, MAX_INCOMING);
}

export function addGarbage(game: GameState, lines: number): void {
  if (lines === 0 || !opens(game)) return;
  record(game, Code.Garbage, [lines]);
  queueGarbage(game, lines);
  publish(game);
}

export function setHandling(game: GameState, handling: Handling): void {
  const { das, arr, softDropFactor } = handling;
  const old = game.handling;
  if (das === old.das && arr === old.arr && softDropFactor === old.softDropFactor) return;
  if (!opens(game)) return;
  record(game, Code.Handling, [das, arr, softDropFactor === 'instant' ? 0 : softDropFactor]);
  game.handling = { das, arr, softDropFactor };
  closes(game);
}

export function setGuards(game: GameState, { dasCut, sinkDelay }: Guards): void {
  const old = game.guards;
  if ((dasCut === old.dasCut && sinkDelay === old.sinkDelay) || !opens(game)) return;
  record(game, Code.Handling, [GUARDS, dasCut, sinkDelay]);
  game.guards = { dasCut, sinkDelay };
}

export function waitForBot(game: GameState, waits: boolean): void {
  if (waits === game.waitsForBot || !opens(game)) return;
  record(game, Code.Handling, [BOT_WAIT, Number(waits), 0]);
  game.waitsForBot = waits;
}

/** The other reasons follow from the rules, so nobody may claim them. */
export const OUTSIDE_REASONS = ['stopped', 'won'] as const;

export type OutsideReason = (typeof OUTSIDE_REASONS)[number];

export function end(game: GameState, reason: OutsideReason): void {
  if (!opens(game)) return;
  finish(game, reason);
  publish(game);
}
