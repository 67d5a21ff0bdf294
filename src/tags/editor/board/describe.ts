import type { WholePosition } from '../../../fumen/positions/index.js';
import { fill } from '../../../kit/texts/locale.js';
import { placeInWords } from '../../../kit/texts/place.js';
import { nameOfCell, rowsInWords } from '../../../kit/texts/rows.js';
import { sentences } from '../../../kit/texts/sentences.js';
import type { Desk } from '../desk.js';
import { gridOf, letterAt, paintsIn } from '../drawing/cells.js';
import type { EditorStrings } from '../strings.js';
import { cursorOf } from './keys.js';

function boardWithPiece(page: WholePosition): string[] {
  const { piece } = page;
  const cells = piece?.cells.map((cell) => ({ ...cell, letter: piece.type })) ?? [];
  return gridOf([...paintsIn(page.board, page), ...cells], page);
}

/** A page's text alternative. */
export function pageInWords(page: WholePosition, words: EditorStrings): string {
  const target = gridOf(paintsIn(page.target, page), page);
  return sentences(
    `${words.board}: ${rowsInWords(boardWithPiece(page), words)}`,
    page.piece && `${words.layerPiece}: ${placeInWords(page.piece, page.rows, words)}`,
    target.length > 0 && `${words.layerTarget}: ${rowsInWords(target, words)}`,
  );
}

/** As "grey. Column 4, Row 1". What is in the cell comes first, since it is what a stroke changes. */
export function cursorInWords(desk: Desk, words: EditorStrings): string {
  const { page, brush } = desk;
  const at = cursorOf(desk);
  const letter = letterAt(brush.layer === 'target' ? page.target : boardWithPiece(page), at, page);
  return sentences(
    nameOfCell(letter, words),
    `${fill(words.columnNumber, at.col + 1)}, ${fill(words.rowNumber, page.rows - at.row)}`,
    `${words.toolPaint}: ${nameOfCell(brush.letter, words)}`,
  );
}
