import { quote, refuse, text, tidy } from './parsers.js';

const MAX_BOARD_TEXT = 100_000;

/**
 * The rows in some lines of text. White space parts rows, unless the lines show that it stands
 * for empty cells: they are between walls, or as wide as the well and drawn with no dots.
 */
function rowsIn(lines: string[], cols: number): string[] {
  if (lines.some((line) => line.includes('|'))) {
    return lines
      .filter((line) => !/^[\s+=-]+$/.test(line))
      .map((line) =>
        line
          .trim()
          .replace(/^\||\|$/g, '')
          .replaceAll(' ', '.'),
      );
  }
  const words = lines.map((line) => line.trim().split(/\s+/));
  const rows = words.flat();
  if (words.every((line) => line.length === cols && line.join('').length === cols)) {
    return words.map((cells) => cells.join(''));
  }
  if (lines.length === 1 || rows.every((row) => row.length === cols)) return rows;

  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const drawn = lines.map((line) => line.slice(indent).trimEnd());
  const widest = (picture: string[]): number => Math.max(...picture.map(({ length }) => length));
  const hasGaps = rows.length > lines.length;
  const picture = [lines, drawn].find((each) => widest(each) === cols);
  if (picture && !rows.join('').includes('.') && (hasGaps || drawn.some((row) => row[0] === ' '))) {
    return picture.map((row) => row.replaceAll(' ', '.'));
  }
  const unclear = words.findIndex((line) => line.length > 1);
  if (hasGaps) refuse(`Row ${unclear + 1} has a space in it. Use . for an empty cell.`);
  return rows;
}

/** Rows of cell letters, top first. A short row is empty on its right. */
export function readRows(value: unknown, cols: number): string[] {
  const source =
    Array.isArray(value) && value.every((row) => typeof row === 'string') ? value.join('/') : value;
  if (typeof source !== 'string') refuse('Use rows of text, split by / or in an array.');
  if (source.length > MAX_BOARD_TEXT) refuse('It is larger than any well.');
  if (/[vmd]1\d\d(@|%40)/.test(source)) refuse('It is a fumen. Give it to <tetris-viewer fumen>.');
  // The bars keep tidying from trimming the first and last rows.
  const lines = tidy(`|${source}|`)
    .slice(1, -1)
    .toUpperCase()
    .replaceAll('_', '.')
    .replace(/[#G]/g, 'X')
    .split(/[\r\n/]/)
    .filter((line) => line.trim());
  const board = lines.length > 0 ? rowsIn(lines, cols) : [];
  board.forEach((row, index) => {
    const stray = /[^.IJLOSTZX]/u.exec(row);
    const name = `Row ${index + 1}`;
    if (stray) {
      refuse(
        `${name} has ${quote(stray[0])}. Use . or _ for empty, IJLOSTZ for a colour, X, G or # for grey.`,
      );
    }
  });
  return board;
}

/** The same, for a well that a game can start in. */
export function parseBoard(value: unknown, rows: number, cols: number): string[] {
  const board = readRows(value, cols);
  board.forEach((row, index) => {
    const name = `Row ${index + 1}`;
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
