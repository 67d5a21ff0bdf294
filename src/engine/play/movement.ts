import type { Piece, Placement, Shape } from '../pieces.js';
import type { Direction, GameState, LastMove } from '../state.js';
import { kicksFor } from '../super-rotation.js';
import { NEVER } from '../time.js';
import { isShiftFrozen } from './console-shift.js';
import { fallInterval } from './gravity.js';

const LOCK_RESETS = 15;
const FAR_KICK = 4;

function overlaps(other: Placement, shape: Shape, x: number, y: number): boolean {
  return shape.cells.some((cell) =>
    other.shape.cells.some(
      (taken) => x + cell.x === other.x + taken.x && y + cell.y === other.y + taken.y,
    ),
  );
}

/** As much of a game as decides where a piece can go. */
type Room = Pick<GameState, 'rules' | 'stack' | 'falling'>;

/** Whether `piece` could be there, clear of the stack and of the other falling pieces. */
export function fits(game: Room, piece: Placement, shape: Shape, x: number, y: number): boolean {
  if (!game.stack.fits(shape, x, y)) return false;
  return (
    game.falling.length < 2 ||
    !game.falling.some((other) => other !== piece && overlaps(other, shape, x, y))
  );
}

export function dropDistance(game: GameState, piece: Placement): number {
  const { shape, x, y } = piece;
  if (game.falling.length < 2) return y - game.stack.landing(shape, x, y);
  let distance = 0;
  while (fits(game, piece, shape, x, y - distance - 1)) distance++;
  return distance;
}

/** Turns a piece clockwise, and returns the index of the kick used, or -1 if none fits. */
export function kick(game: Room, piece: Placement, quarters: number): number {
  const turn = (piece.turn + quarters) % 4;
  const shape = game.rules.rotation.shapes[piece.type][turn];
  const offsets = kicksFor(game.rules.kicks, piece.type, piece.turn, quarters);
  for (let index = 0; index < offsets.length; index++) {
    const x = piece.x + offsets[index].x;
    const y = piece.y + offsets[index].y;
    if (fits(game, piece, shape, x, y)) {
      piece.turn = turn;
      piece.shape = shape;
      piece.x = x;
      piece.y = y;
      return index;
    }
  }
  return -1;
}

/** Keeps the lock delay and its count of resets in step with where the steered piece now is. */
export function settle(game: GameState, piece: Piece, move: LastMove, usesReset: boolean): void {
  const { time, rules } = game;
  const bottom = piece.y + piece.shape.bottom;
  if (bottom < game.lowest) {
    game.lowest = bottom;
    game.hasRested = false;
    game.resetsLeft = Math.max(LOCK_RESETS, game.setup.cols);
  }
  const spent = game.resetsLeft === 0;
  if (usesReset && game.hasRested && !spent) game.resetsLeft--;

  const resting = !fits(game, piece, piece.shape, piece.x, piece.y - 1);
  if (game.resting && !resting && rules.lockDelay !== null) {
    // Gravity kept its beat while the piece rested.
    game.fellAt = time - ((time - game.fellAt) % fallInterval(game));
  }
  game.resting = resting;
  game.hasRested ||= resting;
  game.lastMove = move;
  game.lockAt =
    resting && rules.lockDelay !== null && !game.mode.waits
      ? time + (spent ? 0 : rules.lockDelay)
      : NEVER;
}

/** Lets a blocked repeat try again, now that the way may be open. */
export function retryShift(game: GameState, delay = 0): void {
  if (game.shifts.length === 0 || isShiftFrozen(game)) return;
  if (game.shiftAt === NEVER) game.shiftAt = game.time + delay;
}

/** Shifts the steered piece by up to `columns`, as one move. */
export function shift(game: GameState, direction: Direction, columns = 1): boolean {
  const piece = game.steered;
  if (!piece || isShiftFrozen(game)) return false;
  let moved = 0;
  while (moved < columns && fits(game, piece, piece.shape, piece.x + direction, piece.y)) {
    piece.x += direction;
    moved++;
  }
  if (moved === 0) return false;
  settle(game, piece, 'slide', true);
  game.movedBy = direction < 0 ? 'left' : 'right';
  game.changes?.push({ type: 'action', detail: game.movedBy });
  return true;
}

export function turn(game: GameState, piece: Piece, quarters: number): boolean {
  const index = kick(game, piece, quarters);
  if (index < 0) return false;
  settle(game, piece, index === FAR_KICK && quarters !== 2 ? 'far-kick' : 'turn', true);
  retryShift(game);
  game.movedBy = quarters === 1 ? 'rotateRight' : quarters === 2 ? 'rotate180' : 'rotateLeft';
  game.changes?.push({ type: 'action', detail: 'rotateRight' });
  return true;
}

/** Lowers a piece by up to `rows`, and returns how far it went. */
export function lower(game: GameState, piece: Piece, rows: number): number {
  const distance =
    rows === 1
      ? Number(fits(game, piece, piece.shape, piece.x, piece.y - 1))
      : Math.min(rows, dropDistance(game, piece));
  piece.y -= distance;
  piece.fallen += distance;
  return distance;
}
