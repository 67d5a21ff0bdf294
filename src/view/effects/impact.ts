import type { GameEvents } from '../../engine/events.js';
import { createShape } from '../../engine/pieces.js';
import { createDiv } from '../cells.js';
import { PieceLayer } from '../piece-layer.js';
import { hueOf } from './sparks.js';

/** How long a lock is shown, in milliseconds. */
const MOMENT = 80;
/** The trail's own size in cells, which a transform stretches. */
const TRAIL = 4;

/**
 * What every lock gets: a light on the piece, and for a hard drop a trail and a dip of the well.
 * They are switched on and off, since an animation would cost several frames where this costs one.
 */
export class Impact {
  readonly #field: HTMLElement;
  readonly #flash: PieceLayer;
  readonly #trail: HTMLElement;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(field: HTMLElement, layers: HTMLElement) {
    this.#field = field;
    this.#trail = createDiv(null, 'trail');
    this.#flash = new PieceLayer(layers, 'flash');
    layers.prepend(this.#trail, this.#flash.element);
  }

  /** `fell` is the rows of a hard drop, and 0 for any other lock or where nothing may move. */
  show({ type, cells }: GameEvents['piece-lock'], fell: number): void {
    const shape = createShape(cells.map(({ row, col }) => ({ x: col, y: -row })));
    this.#flash.draw({ shape, x: 0, y: 0, color: 0 }, 1);
    this.#flash.element.classList.add('lit');
    if (fell > 0) {
      const length = Math.min(fell, 9) + 1;
      const [x, y] = [shape.left, 1 - shape.top - length].map((cells) => (cells * 100) / TRAIL);
      const size = `${(shape.right - shape.left + 1) / TRAIL}, ${length / TRAIL}`;
      this.#trail.style.setProperty('transform', `translate(${x}%, ${y}%) scale(${size})`);
      this.#trail.className = `trail lit ${hueOf(type)}`;
      this.#field.classList.add('dipped');
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(), MOMENT);
  }

  #end(): void {
    this.#flash.element.classList.remove('lit');
    this.#trail.classList.remove('lit');
    this.#field.classList.remove('dipped');
  }
}
