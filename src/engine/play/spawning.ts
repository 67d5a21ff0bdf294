import type { Piece, PieceType } from '../pieces.js';
import { canHold } from '../snapshot.js';
import type { GameState } from '../state.js';
import { MILLISECOND, NEVER } from '../time.js';
import { keepCharge, useCharge } from './console-shift.js';
import { createPiece, deal } from './dealing.js';
import { fits, lower, retryShift, settle } from './movement.js';
import { finish } from './progress.js';
import { removeRows } from './rows.js';

/** Drops a new piece as far into view as its rule set says. */
export function dropIntoView(game: GameState, piece: Piece): void {
  const rowsHidden = piece.y + piece.shape.top + 1 - game.setup.rows;
  lower(game, piece, Math.min(game.rules.entryDrop, rowsHidden));
}

/** Lifts a piece clear of whatever is in its place. Returns false if it runs out of well. */
function lift(game: GameState, piece: Piece): boolean {
  while (!fits(game, piece, piece.shape, piece.x, piece.y)) {
    if (++piece.y + piece.shape.top >= game.stack.capacity) return false;
  }
  return true;
}

/** `color` is for a piece that comes from hold. */
function spawn(game: GameState, type: PieceType, color = 0): void {
  const piece = createPiece(game, type);
  if (color) piece.color = color;
  game.falling.push(piece);
  if (game.stack.fits(piece.shape, piece.x, piece.y) && lift(game, piece)) {
    dropIntoView(game, piece);
  } else if (!game.rules.consoleQuirks) {
    game.blocked = piece;
    finish(game, 'top-out');
  }
}

/** Gives the player the oldest falling piece. */
function handOver(game: GameState): void {
  if (game.reason) return;
  const piece = (game.steered = game.falling[0]);
  game.fellAt = game.time;
  game.lowest = game.stack.capacity;
  game.resting = game.wasSoftDropped = false;
  game.presses = 0;
  game.movedBy = null;
  settle(game, piece, 'slide', false);
  if (game.rules.consoleQuirks) useCharge(game);
  else if (game.rules.fixedHandling) retryShift(game);
  else {
    retryShift(game, game.handling.arr * MILLISECOND);
    game.shiftAt = Math.max(game.shiftAt, game.time + game.guards.dasCut * MILLISECOND);
  }
  announcePiece(game);
}

export function announcePiece({ steered, next, held, changes }: GameState): void {
  if (steered) {
    changes?.push({ type: 'piece-spawn', detail: { type: steered.type, next: [...next], held } });
  }
}

function bringIn(game: GameState): void {
  game.enterAt = NEVER;
  game.holdUsed = false;
  if (game.rules.rowsLinger) removeRows(game, game.stack.fullRows());
  if (game.falling.length > 0) {
    // A clear or garbage may have moved the stack into a follower.
    if (!game.falling.every((piece) => lift(game, piece))) return finish(game, 'top-out');
  } else {
    let type = deal(game);
    const color = type ? 0 : game.heldColor;
    // The piece in hold is a puzzle's last.
    if (!type && game.held) [type, game.held] = [game.held, null];
    if (!type) return finish(game, 'out-of-pieces');
    spawn(game, type, color);
  }
  handOver(game);
}

/** Brings in the next piece to steer, at the start or after a lock. */
export function enter(game: GameState): void {
  bringIn(game);
  game.onTurn?.();
}

/** Sends in another piece once the newest has fallen far enough. */
export function follow(game: GameState): void {
  if (game.falling[game.falling.length - 1].fallen < game.rules.followAfter) return;
  const type = deal(game);
  if (type) spawn(game, type);
}

export function hold(game: GameState, piece: Piece): boolean {
  const type = canHold(game) && (game.held ?? deal(game));
  if (!type) return false;
  const color = game.held ? game.heldColor : 0;
  keepCharge(game);
  game.held = piece.type;
  game.heldColor = piece.color;
  game.holdUsed = true;
  game.falling.shift();
  game.changes?.push({ type: 'action', detail: 'hold' });
  spawn(game, type, color);
  handOver(game);
  return true;
}
