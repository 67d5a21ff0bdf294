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

/** A / may stand between spaces, unless those spaces make the rows as wide as the well. */
function linesIn(drawing: string, cols: number): string[] {
  const split = (text: string): string[] => text.split(LINE_END).filter((line) => line.trim());
  const lines = split(drawing);
  const isWellWide = lines.every(({ length }) => length === cols);
  return isWellWide ? lines : split(drawing.replace(/(?<=\S) ?\/ (?=\S)/g, '/'));
}

/** Rows of cell letters, top first. A short row is empty on its right. */
export function readRows(value: unknown, cols: number): string[] {
  const source =
    Array.isArray(value) && value.every((row) => typeof row === 'string') ? value.join('/') : value;
  if (typeof source !== 'string') refuse('Use rows of text, split by / or in an array.');
  if (source.length > MAX_BOARD_TEXT) refuse('It is larger than any well.');
  if (/[vmd]1\d\d(@|%40)/.test(source)) refuse('It is a fumen. Give it to <tetris-viewer fumen>.');
  // The bars keep tidying from trimming the first and last rows.
  const drawing = tidy(`|${source}|`)
    .slice(1, -1)
    .toUpperCase()
    .replaceAll('_', '.')
    .replace(/[#G]/g, 'X');
  const isArray = Array.isArray(value);
  const lines = isArray
    ? drawing.split(LINE_END).filter((line) => line.trim())
    : linesIn(drawing, cols);
  // A field file of solution-finder begins with its height.
  if (lines.length > 1 && /^\s*\d+\s*$/.test(lines[0])) lines.shift();
  const board = rowsIn(lines, cols, isArray);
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

/** The same, for a well that a game can start in. */
export function parseBoard(value: unknown, rows: number, cols: number): string[] {
  const board = parseGrid(value, rows, cols);
  const full = board.findIndex((row) => row.length === cols && !row.includes('.'));
  return full < 0 ? board : refuse(`Row ${full + 1} is full. Leave a gap in it.`);
}
