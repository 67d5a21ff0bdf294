import type { Placement } from './pieces.js';
import type { Stack } from './stack.js';

/** A shape to build. It keeps its place on the stack, as rows are cleared and as they rise. */
export interface Target {
  /** Letters, from the floor up. */
  readonly rows: readonly string[];
  /** Whether a piece has filled the cell of another, which only an undo can mend. */
  readonly isSpoiled: boolean;
}

/** Grey stands for any piece, in a target and on a starting board. */
const clashes = (wanted = '.', there = '.'): boolean =>
  wanted !== there && !'.X'.includes(wanted) && !'.X'.includes(there);

/** Whether a piece on the board lies in a cell that the grid gives to another. Both rest on the floor. */
export const contradicts = (board: readonly string[], grid: readonly string[]): boolean =>
  grid.some((row, index) =>
    [...row].some((wanted, x) => clashes(wanted, board[index + board.length - grid.length]?.[x])),
  );

export const createTarget = (grid: readonly string[], board: readonly string[]): Target => ({
  rows: [...grid].reverse(),
  isSpoiled: contradicts(board, grid),
});

export function withPiece(target: Target, { type, shape, x, y }: Placement): Target {
  const spoils = shape.cells.some((cell) => clashes(target.rows[y + cell.y]?.[x + cell.x], type));
  return spoils ? { ...target, isSpoiled: true } : target;
}

export const withoutRows = (target: Target, cleared: readonly number[]): Target => ({
  ...target,
  rows: target.rows.filter((_, y) => !cleared.includes(y)),
});

export const raised = (target: Target): Target => ({ ...target, rows: ['.', ...target.rows] });

export const isBuilt = ({ rows, isSpoiled }: Target, stack: Stack): boolean =>
  !isSpoiled &&
  rows.every((row, y) => [...row].every((wanted, x) => wanted === '.' || stack.isFilled(x, y)));
