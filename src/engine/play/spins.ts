import { points } from '../pieces.js';
import type { Piece, Point, Spin } from '../pieces.js';
import type { GameState } from '../state.js';

const CORNERS = points(-1, 1, 1, 1, 1, -1, -1, -1);
const SIDES = points(-1, 0, 1, 0, 0, 1, 0, -1);

/** Three filled corners make a T-spin. It is a mini unless the two that the T points between are among them. */
function tSpinOf({ stack, lastMove }: GameState, { shape, x, y }: Piece): Spin {
  const sum = (axis: keyof Point): number =>
    shape.cells.reduce((total, cell) => total + cell[axis], 0);
  const middle = { x: Math.round(sum('x') / 4), y: Math.round(sum('y') / 4) };
  const nose = { x: sum('x') - 4 * middle.x, y: sum('y') - 4 * middle.y };
  const open = CORNERS.filter(
    (corner) => !stack.isFilled(x + middle.x + corner.x, y + middle.y + corner.y),
  );
  if (open.length > 1) return 'none';
  const isOpenInFront = open.some((corner) => corner.x * nose.x + corner.y * nose.y > 0);
  return lastMove === 'far-kick' || !isOpenInFront ? 'full' : 'mini';
}

export function spinOf(game: GameState, piece: Piece): Spin {
  const { rules, stack, lastMove } = game;
  if (rules.spins === 'none' || lastMove === 'slide') return 'none';
  const spin = piece.type === 'T' ? tSpinOf(game, piece) : 'none';
  if (spin !== 'none' || rules.spins === 't') return spin;
  return SIDES.some(({ x, y }) => stack.fits(piece.shape, piece.x + x, piece.y + y))
    ? 'none'
    : 'mini';
}
