import type { Cell, PieceType } from '../../../engine/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { standardPiece } from '../../../kit/cells/cells.js';

/** A filled cell of one of a position's grids. */
export interface Paint extends Cell {
  letter: string;
}

export type Well = Pick<WholePosition, 'rows' | 'cols'>;

export const isInside = ({ row, col }: Cell, { rows, cols }: Well): boolean =>
  row >= 0 && row < rows && col >= 0 && col < cols;

export const letterAt = (grid: readonly string[], { row, col }: Cell, { rows }: Well): string =>
  grid[row - rows + grid.length]?.[col] ?? '.';

export const paintsIn = (grid: readonly string[], { rows }: Well): Paint[] =>
  grid.flatMap((line, index) =>
    [...line].flatMap((letter, col) =>
      letter === '.' ? [] : { row: rows - grid.length + index, col, letter },
    ),
  );

/** Rows of letters, without the empty ones on top. A later paint covers an earlier one. */
export function gridOf(paints: readonly Paint[], well: Well): string[] {
  const cells = Array.from({ length: well.rows }, () => Array<string>(well.cols).fill('.'));
  for (const paint of paints) if (isInside(paint, well)) cells[paint.row][paint.col] = paint.letter;
  const lines = cells.map((line) => line.join(''));
  const top = lines.findIndex((line) => /[^.]/.test(line));
  return top < 0 ? [] : lines.slice(top);
}

/** The cells from one to another, without the first. A fast pointer skips some. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / steps),
  }));
}

/** A piece after so many clockwise turns, around a cell. Near an edge it is pushed into the well. */
export function pieceAround(type: PieceType, turn: number, at: Cell, well: Well): Cell[] {
  const { shape } = standardPiece(type);
  let offsets = shape.cells.map(({ x, y }) => ({ row: shape.bottom - y, col: x - shape.left - 1 }));
  for (let turns = 0; turns < turn; turns++) {
    offsets = offsets.map(({ row, col }) => ({ row: col, col: -row }));
  }
  const within = (axis: keyof Cell, size: number): number => {
    const reach = offsets.map((offset) => offset[axis]);
    return Math.max(-Math.min(...reach), Math.min(at[axis], size - 1 - Math.max(...reach)));
  };
  const [row, col] = [within('row', well.rows), within('col', well.cols)];
  return offsets.map((offset) => ({ row: row + offset.row, col: col + offset.col }));
}
