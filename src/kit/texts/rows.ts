import { fill } from './locale.js';

/** The words in which a board is read out. */
export const ROW_TEXTS = {
  empty: 'empty',
  grey: 'grey',
  runOfCells: '{n} {cell}',
  rowNumber: 'Row {n}',
  columnNumber: 'Column {n}',
};

export type RowWords = typeof ROW_TEXTS;

export const nameOfCell = (letter: string, words: RowWords): string =>
  ({ '.': words.empty, X: words.grey })[letter] ?? letter;

/** As "3 empty, 1 T, 6 grey". */
const runsInWords = (line: string, words: RowWords): string =>
  [...line.matchAll(/(.)\1*/g)]
    .map(([run]) => fill(words.runOfCells, run.length, { cell: nameOfCell(run[0], words) }))
    .join(', ');

/** As "Row 2: 3 empty, 7 grey; Row 1: 10 grey". Rows count from the floor, and empty ones on top are left out. */
export function rowsInWords(rows: readonly string[], words: RowWords): string {
  const top = rows.findIndex((row) => /[^.]/.test(row));
  if (top < 0) return words.empty;
  return rows
    .slice(top)
    .map(
      (row, index, { length }) =>
        `${fill(words.rowNumber, length - index)}: ${runsInWords(row, words)}`,
    )
    .join('; ');
}
