import type { PlacedPiece } from '../engine/picture.js';
import type { Shape } from '../engine/pieces.js';
import { CELL_PARTS, createDiv } from './cells.js';

/** More columns than any well has. A power of two keeps every place exact. */
const TRACK = 256;

/** A 4 × 4 grid on a layer of its own, so that moving it repaints nothing. */
export class PieceLayer {
  readonly element: HTMLElement;
  readonly #cells: HTMLElement[];
  /**
   * Never runs: its time is the column. For a transform set in a style, Chromium sorts the whole
   * stack into layers again, at a cost that grows with the well.
   */
  #track: Animation | undefined;
  #shape: Shape | undefined;
  #color = 0;
  #col = NaN;
  #row = NaN;

  constructor(parent: Element, className: string, part?: string) {
    this.element = createDiv(parent, `layer ${className}`, part);
    this.element.hidden = true;
    this.#cells = Array.from({ length: 4 }, () => createDiv(null, ''));
  }

  #hide(): void {
    if (!this.#shape) return;
    this.#shape = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  /** Writes only what differs. With `color` 0 the cells are blank, and no parts. */
  draw(piece: PlacedPiece | null | undefined, rows: number): void {
    if (!piece) return this.#hide();
    const { shape, x, y, color } = piece;
    const { element } = this;
    const col = x + shape.left;
    const row = rows - 1 - y - shape.top;
    if (!this.#shape) {
      element.hidden = false;
      element.append(...this.#cells);
    }
    if (row !== this.#row) {
      element.classList.toggle('falling', shape === this.#shape && row === this.#row + 1);
      element.style.setProperty('translate', `0 ${row * 25}%`);
    }
    if (col !== this.#col) this.#shiftTo(col);
    this.#cells.forEach((cell, index) => {
      const point = shape.cells[index];
      if (shape !== this.#shape) {
        cell.className = `row${shape.top - point.y} col${point.x - shape.left}`;
      }
      if (color !== this.#color) cell.setAttribute('part', CELL_PARTS[color]);
    });
    this.#shape = shape;
    this.#color = color;
    this.#col = col;
    this.#row = row;
  }

  #shiftTo(col: number): void {
    if (!this.#track) {
      // A test's DOM has no animations.
      if (typeof KeyframeEffect === 'undefined') return;
      const transform = ['none', `translateX(${TRACK * 25}%)`];
      this.#track = new Animation(new KeyframeEffect(this.element, { transform }, TRACK), null);
      // Screenshot tools skip to the end of any animation that has a speed.
      this.#track.playbackRate = 0;
    }
    this.#track.currentTime = col;
  }
}
