import { quote, refuse, tidy } from './parsers.js';

const MAX_BOARD_TEXT = 100_000;
const LINE_END = /[\r\n/]/;

const widest = (lines: string[]): number =>
  lines.reduce((most, { length }) => Math.max(most, length), 0);

const asDrawn = (lines: string[]): string[] => lines.map((line) => line.replaceAll(' ', '.'));

/** The lines without the indent that they all share, and without spaces at their ends. */
function unindented(lines: string[]): string[] {
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd());
}

/**
 * A space is an empty cell between walls, and in a drawing without dots that is an array or as wide
 * as the well. Elsewhere it only indents or separates. Where it could be either, it is refused.
 */
function rowsIn(lines: string[], cols: number, isArray: boolean): string[] {
  if (lines.some((line) => line.includes('|'))) {
    const walled = lines.filter((line) => !/^[\s+=-]+$/.test(line));
    return asDrawn(walled.map((line) => line.trim().replace(/^\||\|$/g, '')));
  }
  const words = lines.map((line) => line.trim().split(/\s+/));
  const isSpacedOut = words.every(
    (cells) => cells.length === cols && cells.join('').length === cols,
  );
  if (isSpacedOut) return words.map((cells) => cells.join(''));
  if (words.flat().every((row) => row.length === cols)) return words.flat();

  const drawing = unindented(lines);
  const hasDots = lines.some((line) => line.includes('.'));
  const isRagged = drawing.some((line) => line.startsWith(' '));
  if (!hasDots) {
    const isWellWide =
      lines.every(({ length }) => length === cols) || (isRagged && widest(lines) === cols);
    if (isWellWide || (isArray && widest(lines) <= cols)) return asDrawn(lines);
    if (isArray || widest(drawing) === cols) return asDrawn(drawing);
  }
  const mayBeDrawn = !hasDots && widest(drawing) < cols;
  const unclear = drawing.findIndex(
    (line) => /\S\s/.test(line) || (mayBeDrawn && line.startsWith(' ')),
  );
  if (unclear >= 0 && (lines.length > 1 || isArray)) {
    refuse(`Row ${unclear + 1} has a space in it. Use . for an empty cell.`);
  }
  return words.flat();
}

/** A line of spaces is an empty row if it is as wide as the drawing. A shorter one only indents. */
function withRowsOfSpaces(lines: string[], isArray: boolean): string[] {
  const width = widest(lines.map((line) => line.trimEnd()));
  return lines.filter((line) => line.trim() || line.length >= (isArray ? 1 : Math.max(2, width)));
}

/** A / may stand between spaces, unless those spaces make the rows as wide as the well. */
function linesIn(drawing: string, cols: number): string[] {
  // Spaces after the last new line indent a closing quote, unless they are one more row of a drawing.
  const closed = drawing.replace(/[\r\n]( +)$/, (end, spaces: string) =>
    spaces.length === cols && !drawing.includes('.') ? end : '',
  );
  const split = (text: string): string[] => withRowsOfSpaces(text.split(LINE_END), false);
  const lines = split(closed);
  const isWellWide = lines.every(({ length }) => length === cols);
  return isWellWide ? lines : split(closed.replace(/(?<=\S) ?\/ (?=\S)/g, '/'));
}

const HEIGHT = /^\s*\d+\s*$/;
const uncommented = (line: string): string => line.replace(/\s*#.*/s, '');

/** A field file of solution-finder begins with its height, and may have comments after a `#`. */
function withoutComments(text: string, cols: number): string {
  const lines = text.split(/[\r\n]/);
  const first = lines.findIndex((line) => uncommented(line).trim());
  if (!HEIGHT.test(uncommented(lines[first] ?? ''))) return text;
  const rest = lines.slice(first + 1);
  const isRow = (line: string): boolean => /^[#._|IJLOSTZ]+$/i.test(line.trim());
  // A file that has no other grey may still draw with #.
  const drawsWithHash =
    !rest.some((line) => /[XG]/i.test(uncommented(line))) &&
    rest.some(
      (line) =>
        isRow(line) && /#/.test(line) && /[._]/.test(line) && line.trim().length <= cols + 2,
    );
  const rows = rest.map((line) => (drawsWithHash && isRow(line) ? line : uncommented(line)));
  return [uncommented(lines[first]), ...rows].join('\n');
}

/** Rows of cell letters, top first. A short row is empty on its right. */
export function readRows(value: unknown, cols: number): string[] {
  const written =
    Array.isArray(value) && value.every((row) => typeof row === 'string')
      ? value.join('\n')
      : value;
  if (typeof written !== 'string') refuse('Use rows of text, split by / or in an array.');
  if (written.length > MAX_BOARD_TEXT) refuse('It is larger than any well.');
  // The bars keep tidying from trimming the first and last rows.
  const source = withoutComments(
    tidy(`|${written}|`)
      .slice(1, -1)
      .replace(/^\ufeff/, ''),
    cols,
  );
  if (/[vmd]1\d\d(@|%40)/.test(source)) refuse('It is a fumen. Give it to <tetris-viewer fumen>.');
  const drawing = source.toUpperCase().replaceAll('_', '.').replace(/[#G]/g, 'X');
  const isArray = Array.isArray(value);
  const lines = isArray ? withRowsOfSpaces(drawing.split(LINE_END), true) : linesIn(drawing, cols);
  if (lines.length > 1 && HEIGHT.test(lines[0])) lines.shift();
  const drawn = lines.filter((line) => line.trim());
  const board = rowsIn(drawn, cols, isArray);
  if (drawn.length > 0 && board.length === drawn.length) {
    lines.forEach(
      (line, index) =>
        line.trim() || board.splice(index, 0, '.'.repeat(Math.min(cols, line.length))),
    );
  }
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

/** The same, for a grid that must fit a well. */
export function parseGrid(value: unknown, rows: number, cols: number): string[] {
  const grid = readRows(value, cols);
  const wide = grid.findIndex(({ length }) => length > cols);
  if (wide >= 0) {
    refuse(`Row ${wide + 1} has ${grid[wide].length} cells, and the well has ${cols} columns.`);
  }
  if (grid.length > rows) refuse(`It has ${grid.length} rows, and the well has ${rows}.`);
  return grid;
}

export const isFull = (row: string, cols: number): boolean =>
  row.length === cols && !row.includes('.');

/** A grid without the rows that are full on the board. Both rest on the floor. */
export const withoutFullRows = (
  grid: readonly string[],
  board: readonly string[],
  cols: number,
): string[] =>
  grid.filter((_, index) => !isFull(board[index + board.length - grid.length] ?? '', cols));

/** The same as `parseGrid`, for a well that a game can start in. */
export function parseBoard(value: unknown, rows: number, cols: number): string[] {
  const board = parseGrid(value, rows, cols);
  const full = board.findIndex((row) => isFull(row, cols));
  return full < 0 ? board : refuse(`Row ${full + 1} is full. Leave a gap in it.`);
}
