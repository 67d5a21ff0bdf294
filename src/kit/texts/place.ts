import type { Cell } from '../../engine/events.js';
import type { PieceType } from '../../engine/pieces.js';
import { fill } from './locale.js';

/** The words that say where a piece is, without sight. */
export const PLACE_TEXTS = {
  fromTo: '{n} to {last}',
  pointing: '{n} pointing {way}',
  pointsUp: 'up',
  pointsRight: 'right',
  pointsDown: 'down',
  pointsLeft: 'left',
  liesFlat: 'flat',
  standsUpright: 'upright',
  placeOfPiece: '{n} in column {columns}, from row {row}',
  placeOfWidePiece: '{n} in columns {columns}, from row {row}',
};

export type PlaceWords = typeof PLACE_TEXTS;

interface Placed {
  type: PieceType;
  cells: readonly Cell[];
}

/** As "4 to 6", or "4". */
export const spanInWords = (first: number, last: number, words: PlaceWords): string =>
  first === last ? `${first}` : fill(words.fromTo, first, { last: `${last}` });

/** A piece's first and last column, counted from 1 at the left. */
export function columnsInWords({ cells }: Placed, words: PlaceWords): string {
  const cols = cells.map(({ col }) => col + 1);
  return spanInWords(Math.min(...cols), Math.max(...cols), words);
}

/** A T, J or L points to the side of its row of three that has the fourth cell. An O has no way. */
export function wayInWords({ type, cells }: Placed, words: PlaceWords): string {
  if (type === 'O') return '';
  const isFlat = new Set(cells.map(({ col }) => col)).size > 2;
  if ('ISZ'.includes(type)) return isFlat ? words.liesFlat : words.standsUpright;
  const across = cells.map(({ row, col }) => (isFlat ? row : col));
  const isAloneFirst = across.filter((at) => at === Math.min(...across)).length === 1;
  if (isFlat) return isAloneFirst ? words.pointsUp : words.pointsDown;
  return isAloneFirst ? words.pointsLeft : words.pointsRight;
}

/** As "T pointing down in columns 2 to 4, from row 1". Rows count from 1 at the floor of a well of so many. */
export function placeInWords(piece: Placed, rows: number, words: PlaceWords): string {
  const isNarrow = piece.cells.every(({ col }) => col === piece.cells[0].col);
  const way = wayInWords(piece, words);
  return fill(
    isNarrow ? words.placeOfPiece : words.placeOfWidePiece,
    'TJL'.includes(piece.type)
      ? fill(words.pointing, piece.type, { way })
      : `${piece.type} ${way}`.trim(),
    {
      columns: columnsInWords(piece, words),
      row: `${rows - Math.max(...piece.cells.map(({ row }) => row))}`,
    },
  );
}
