import type { Snapshot } from '../../engine/snapshot.js';

// What can be told of a stack. Columns and rows count from 1, at the left and at the floor.

export const isFilledAt = ({ board }: Snapshot, column: number, row: number): boolean =>
  (board[board.length - row]?.[column - 1] ?? '.') !== '.';

export const upTo = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index + 1);

export function heightOf({ board }: Snapshot, column: number): number {
  const top = board.findIndex((row) => row[column - 1] !== '.');
  return top < 0 ? 0 : board.length - top;
}

export const surfaceOf = (now: Snapshot): number[] =>
  upTo(now.cols).map((column) => heightOf(now, column));

/** The rows of a column's empty cells that have a filled one over them. */
export const holesIn = (now: Snapshot, column: number): number[] =>
  upTo(heightOf(now, column)).filter((row) => !isFilledAt(now, column, row));

/** Each run of numbers in a row, as its first and last. */
export const runsIn = (numbers: number[]): [number, number][] =>
  numbers.reduce<[number, number][]>((runs, number) => {
    const last = runs.at(-1);
    return last?.[1] === number - 1
      ? [...runs.slice(0, -1), [last[0], number]]
      : [...runs, [number, number]];
  }, []);

export interface Landing {
  lines: number;
  /** Empty cells between the piece and the stack under it, once those lines have gone. */
  holes: number;
  /** The row of the piece's highest cell. */
  top: number;
}

export function landingOf(now: Snapshot): Landing | undefined {
  const cells = now.ghost?.map(({ row, col }) => ({ column: col + 1, row: now.rows - row }));
  if (!cells) return undefined;
  const isFilled = (column: number, row: number): boolean =>
    isFilledAt(now, column, row) ||
    cells.some((cell) => cell.column === column && cell.row === row);
  const full = [...new Set(cells.map(({ row }) => row))].filter((row) =>
    upTo(now.cols).every((column) => isFilled(column, row)),
  );
  const staying = cells.filter(({ row }) => !full.includes(row));
  const holesUnder = (column: number): number => {
    const roof = Math.max(
      ...staying.filter((cell) => cell.column === column).map(({ row }) => row),
    );
    // Under an overhang, that is not the top of the column.
    const floor =
      upTo(roof)
        .filter((row) => isFilledAt(now, column, row))
        .at(-1) ?? 0;
    return upTo(roof).filter((row) => row > floor && !isFilled(column, row)).length;
  };
  const holes = [...new Set(staying.map(({ column }) => column))].reduce(
    (sum, column) => sum + holesUnder(column),
    0,
  );
  return { lines: full.length, holes, top: Math.max(...cells.map(({ row }) => row)) };
}
