import { placeInWords } from '../../kit/texts/place.js';
import { rowsInWords } from '../../kit/texts/rows.js';
import type { Position } from './position.js';
import type { ViewerStrings } from './strings.js';

/** The rows of a position with its piece in them, top first. */
function withPiece(rows: string[], piece: Position['piece']): string[] {
  const letters = rows.map((row) => [...row]);
  for (const { x, y } of piece?.cells ?? []) {
    const row = letters[rows.length - 1 - y] as string[] | undefined;
    if (piece && row?.[x]) row[x] = piece.type;
  }
  return letters.map((row) => row.join(''));
}

/** A diagram's text alternative. `rows` and `marks` are as they are drawn. */
export function describe(
  rows: string[],
  marks: string[] | undefined,
  { piece }: Position,
  words: ViewerStrings,
): string {
  const outlines = marks ? ` ${words.outlines}: ${rowsInWords(marks, words)}.` : '';
  return `${words.diagram}: ${rowsInWords(withPiece(rows, piece), words)}.${outlines}`;
}

/** A page's comment, after the pieces of its quiz. */
export function captionOf(
  { isQuiz, held, queue, comment }: Position,
  words: ViewerStrings,
): string {
  const pieces = isQuiz
    ? [held && `${words.hold}: ${held}`, queue && `${words.next}: ${queue}`]
    : [];
  return [...pieces, comment].filter(Boolean).join(' · ');
}

/** Where a page's piece is, which is what differs most from the page before. */
export function pieceInWords({ piece }: Position, words: ViewerStrings): string {
  const cells = piece?.cells.map(({ x, y }) => ({ row: -y, col: x }));
  return piece && cells ? placeInWords({ type: piece.type, cells }, 1, words) : '';
}
