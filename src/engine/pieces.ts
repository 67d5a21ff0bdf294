export const PIECE_TYPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;

export type PieceType = (typeof PIECE_TYPES)[number];

export type Spin = 'none' | 'mini' | 'full';

/** A cell's colour is its index here: 0 is empty, and the last is garbage. */
export const CELL_LETTERS = '.IJLOSTZX';
export const GARBAGE = 8;

/** In the engine x grows to the right and y upwards, from the well's bottom-left cell. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One state of a piece: its cells about the piece's origin, and their bounds. */
export interface Shape {
  readonly cells: readonly Point[];
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export interface Placement {
  type: PieceType;
  /** Clockwise quarter turns from the first state, 0 to 3. */
  turn: number;
  shape: Shape;
  x: number;
  y: number;
}

export interface Piece extends Placement {
  color: number;
  /** Rows fallen since it entered. */
  fallen: number;
}

export interface RotationSystem {
  /** Four states of each piece, clockwise from the first. */
  readonly shapes: Readonly<Record<PieceType, readonly Shape[]>>;
  spawnPoint(type: PieceType, rows: number, cols: number): Point;
}

/** Reads `[x, y, x, y, ...]`. */
export function points(...pairs: number[]): Point[] {
  return pairs
    .filter((_, index) => index % 2 === 0)
    .map((x, index) => ({ x, y: pairs[index * 2 + 1] }));
}

export function createShape(cells: Point[]): Shape {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  return {
    cells,
    left: Math.min(...xs),
    right: Math.max(...xs),
    bottom: Math.min(...ys),
    top: Math.max(...ys),
  };
}

/** The four states of `cells`, turned in a box that runs from 0 to `edge`. */
export function turnInBox(cells: Point[], edge: number): Shape[] {
  const states = [createShape(cells)];
  for (let turn = 0; turn < 3; turn++) {
    states.push(createShape(states[turn].cells.map(({ x, y }) => ({ x: y, y: edge - x }))));
  }
  return states;
}

/** The same for two turns that fill the same cells, as an upright S does either way up. */
export const outlineOf = ({ cells, left, bottom }: Shape): string =>
  cells
    .map(({ x, y }) => `${x - left} ${y - bottom}`)
    .sort()
    .join();
