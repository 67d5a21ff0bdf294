import { formAt, NO_PIECE, pieceOf, xOf, yOf } from '../moves/forms.js';
import type { Landing } from '../moves/forms.js';
import { COUNTS } from '../bits.js';

/** A cell that is still to be filled, by this piece or, with `NO_PIECE`, by any. */
export interface OpenCell {
  x: number;
  y: number;
  piece: number;
}

/** A shape that a solution must build. */
export class Outline {
  readonly cells: readonly OpenCell[];
  /** How many of the cells may stay empty, where the pieces in sight are too few for them all. */
  readonly spare: number;

  constructor(cells: readonly OpenCell[], spare = 0) {
    this.cells = cells;
    this.spare = spare;
  }

  get isBuilt(): boolean {
    return this.cells.length <= this.spare;
  }

  get hash(): number {
    return (
      this.cells.reduce((sum, { x, y }) => Math.imul(sum, 31) + y * 16 + x + 1, this.spare) | 0
    );
  }

  /** What is left after a lock that cleared these rows, or null if it filled another piece's cell. */
  after(place: Landing, clearedRows: number): Outline | null {
    const { rows, height } = formAt(place);
    const left: OpenCell[] = [];
    for (const cell of this.cells) {
      const above = cell.y - yOf(place);
      if (above >= 0 && above < height && (rows[above] << xOf(place)) & (1 << cell.x)) {
        if (cell.piece !== NO_PIECE && cell.piece !== pieceOf(place)) return null;
      } else {
        const fall = above > 0 ? COUNTS[clearedRows & ((1 << Math.min(4, above)) - 1)] : 0;
        left.push(fall > 0 ? { ...cell, y: cell.y - fall } : cell);
      }
    }
    return new Outline(left, this.spare);
  }

  /** False if so many pieces, from a stock with these counts of each kind, cannot build it. */
  mayBeBuilt(stock: Int32Array, pieces: number): boolean {
    const room = stock.map((count) => count * 4);
    let fillable = 0;
    for (const { piece } of this.cells) if (piece === NO_PIECE || room[piece]-- > 0) fillable++;
    return Math.min(fillable, pieces * 4) >= this.cells.length - this.spare;
  }
}
