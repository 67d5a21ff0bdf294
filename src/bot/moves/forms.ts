import { PIECE_TYPES } from '../../engine/pieces.js';
import type { PieceType, Placement, Spin } from '../../engine/pieces.js';
import { kicksFor, superRotation } from '../../engine/super-rotation.js';
import type { Kicks } from '../../engine/super-rotation.js';

// The search names a piece by its index in PIECE_TYPES, and a place by its lowest row and its
// leftmost column. A row is a number with a bit for each column, the lowest for the left one.

export const NO_PIECE = -1;
export const [I, T] = (['I', 'T'] as const).map((type) => PIECE_TYPES.indexOf(type));

export const SPINS: readonly Spin[] = ['none', 'mini', 'full'];
export const [NO_SPIN, MINI_SPIN, FULL_SPIN] = [0, 1, 2];

/** One turn of one piece. */
export interface Form {
  width: number;
  height: number;
  /** From the bottom up. */
  rows: Int32Array;
  /** `x, y` of each cell. */
  cells: Int32Array;
  /** By the rules' kicks, and for one, two and three quarter turns clockwise: `x, y` of each offset to try. */
  kicks: Record<`${Kicks}`, Int32Array[]>;
}

function formOf(type: PieceType, turn: number): Form {
  const shapes = superRotation.shapes[type];
  const { cells, left, right, bottom, top } = shapes[turn];
  const rows = new Int32Array(top - bottom + 1);
  for (const { x, y } of cells) rows[y - bottom] |= 1 << (x - left);
  const offsetsFor = (kind: Kicks): Int32Array[] =>
    [1, 2, 3].map((quarters) => {
      const to = shapes[(turn + quarters) % 4];
      const offsets = kicksFor(kind, type, turn, quarters);
      return Int32Array.from(
        offsets.flatMap(({ x, y }) => [x + to.left - left, y + to.bottom - bottom]),
      );
    });
  const kicks = { false: offsetsFor(false), true: offsetsFor(true), 'srs+': offsetsFor('srs+') };
  const points = Int32Array.from(cells.flatMap(({ x, y }) => [x - left, y - bottom]));
  return { width: right - left + 1, height: rows.length, rows, cells: points, kicks };
}

/** By `piece * 4 + turn`. */
export const FORMS = PIECE_TYPES.flatMap((type) => [0, 1, 2, 3].map((turn) => formOf(type, turn)));

/** How many of each piece's turns look different. */
export const LOOKS = PIECE_TYPES.map((type) => (type === 'O' ? 1 : 'ISZ'.includes(type) ? 2 : 4));

/** Where a piece locks, and how, packed in one number so that the search allocates nothing. */
export type Landing = number;

export const HOLDS = 1 << 11;

export const landing = (piece: number, turn: number, x: number, y: number, spin: number): Landing =>
  x | ((piece * 4 + turn) << 4) | (spin << 9) | (y << 12);

export const xOf = (place: Landing): number => place & 15;
export const yOf = (place: Landing): number => place >> 12;
export const turnOf = (place: Landing): number => (place >> 4) & 3;
export const pieceOf = (place: Landing): number => (place >> 6) & 7;
export const spinOf = (place: Landing): number => (place >> 9) & 3;
export const withLesserSpin = (place: Landing): Landing => place - (1 << 9);
/** Without its spin and its hold. */
export const placeOf = (place: Landing): number => place & ~(7 << 9);
export const formAt = (place: Landing): Form => FORMS[(place >> 4) & 31];

/** The same for two turns that fill the same cells. */
export function landingOf({ type, turn, shape, x, y }: Placement, spin: Spin): Landing {
  const piece = PIECE_TYPES.indexOf(type);
  return landing(piece, turn % LOOKS[piece], x + shape.left, y + shape.bottom, SPINS.indexOf(spin));
}

export function placementOf(place: Landing): Placement {
  const [type, turn] = [PIECE_TYPES[pieceOf(place)], turnOf(place)];
  const shape = superRotation.shapes[type][turn];
  return { type, turn, shape, x: xOf(place) - shape.left, y: yOf(place) - shape.bottom };
}
