import { HEADROOM } from '../../engine/picture.js';
import type { WellPicture } from '../../engine/picture.js';
import { createDiv } from '../../kit/cells/cells.js';
import { fitted, Grid } from '../../kit/cells/grid.js';
import { PieceLayer } from '../../kit/cells/piece-layer.js';

/** The stack and the falling pieces. Written by hand, because paint is the cost of a move. */
export class Well {
  readonly element = createDiv(null, 'field');
  readonly #headroom = new Grid(createDiv(this.element, 'headroom'));
  readonly #board = new Grid(createDiv(this.element, 'board', 'board'));
  /** For whatever is drawn over the stack, and must not hide the steered piece. */
  readonly underPieces = createDiv(this.element, 'under');
  /** The same, for what a render draws. */
  readonly notices = createDiv(this.underPieces, '');
  readonly layers = createDiv(createDiv(this.element, 'clip'), 'layers');
  readonly #ghost = new PieceLayer(this.layers, 'ghost', 'ghost');
  readonly #pieces = [new PieceLayer(this.layers, '', 'piece')];
  readonly #blocked = new PieceLayer(this.layers, 'blocked');
  /** Made only if a page gives marks. */
  #marks: Grid | undefined;
  #stack: WellPicture['stack'] | undefined;

  constructor() {
    this.element.setAttribute('aria-hidden', 'true');
  }

  /** On screen, under any transform of the page's. */
  get cellSize(): number {
    return this.#headroom.element.getBoundingClientRect().height / HEADROOM;
  }

  rowAt(row: number): HTMLElement {
    return this.#board.rowAt(row);
  }

  drawMarks(marks: readonly string[], { rows, cols }: { rows: number; cols: number }): void {
    if (marks.length > 0 && !this.#marks) {
      this.#marks = new Grid(createDiv(null, 'marks ghost', 'marks'));
      this.underPieces.prepend(this.#marks.element);
    }
    this.#marks?.draw(fitted(marks, rows, cols));
  }

  draw(
    { stack, falling, ghost, blocked }: WellPicture,
    showsGhost: boolean,
    glides: boolean,
  ): void {
    const rows = stack.length - HEADROOM;
    if (stack !== this.#stack) {
      this.#stack = stack;
      this.#headroom.draw(stack.slice(0, HEADROOM));
      this.#board.draw(stack.slice(HEADROOM));
    }
    while (this.#pieces.length < falling.length) {
      this.#pieces.push(new PieceLayer(this.layers, '', 'piece'));
    }
    this.#pieces.forEach((layer, index) => layer.draw(falling.at(index), rows, glides));
    this.#ghost.draw(showsGhost ? ghost : null, rows);
    this.#blocked.draw(blocked, rows);
  }
}
