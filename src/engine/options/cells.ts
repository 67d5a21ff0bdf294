import { quote, refuse, text, tidy } from './parsers.js';

const MAX_BOARD_TEXT = 100_000;

/** Rows of cell letters, top first. A short row is empty on its right. */
export function parseBoard(value: unknown, rows: number, cols: number): string[] {
  const source =
    Array.isArray(value) && value.every((row) => typeof row === 'string') ? value.join('/') : value;
  if (typeof source !== 'string') refuse('Use rows of text, split by / or in an array.');
  if (source.length > MAX_BOARD_TEXT) refuse('It is larger than any well.');
  const board = tidy(source)
    .toUpperCase()
    .replaceAll('_', '.')
    .replaceAll('#', 'X')
    .split(/[\s/]+/)
    .filter(Boolean);
  board.forEach((row, index) => {
    const stray = /[^.IJLOSTZX]/u.exec(row);
    const name = `Row ${index + 1}`;
    if (stray) {
      refuse(
        `${name} has ${quote(stray[0])}. Use . or _ for empty, IJLOSTZ for a colour, X or # for grey.`,
      );
    }
    if (row.length > cols) {
      refuse(`${name} has ${row.length} cells, and the well has ${cols} columns.`);
    }
    if (row.length === cols && !row.includes('.')) refuse(`${name} is full. Leave a gap in it.`);
  });
  if (board.length > rows) refuse(`It has ${board.length} rows, and the well has ${rows}.`);
  return board;
}

export function parseQueue(value: unknown): string {
  const queue = tidy(text(Array.isArray(value) ? value.join('') : value))
    .toUpperCase()
    .replace(/[\s,]/g, '');
  const stray = /[^IJLOSTZ]/u.exec(queue);
  return stray ? refuse(`${quote(stray[0])} is not a piece. Use the letters IJLOSTZ.`) : queue;
}
