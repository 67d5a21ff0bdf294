import type { Values } from '../settings/table.js';
import { colsToFill, measure } from './layout.js';
import type { Frame } from './layout.js';
import { setVariables } from './variables.js';

/** Gives the style sheet the game's proportions, and measures what came of them. */
export class Sizing {
  readonly #host: HTMLElement;
  readonly #redraw: () => void;
  #root: HTMLElement | undefined;
  #sides = 2;
  #sideObserver: ResizeObserver | undefined;

  constructor(host: HTMLElement, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
  }

  connect(window: Window & typeof globalThis, signal: AbortSignal): void {
    // A page may hide a side's parts. Resizing in the same frame would be a ResizeObserver loop.
    const observer = new window.ResizeObserver(() => {
      if (this.#countSides() !== this.#sides) {
        window.requestAnimationFrame(() => this.#recountSides());
      }
    });
    signal.addEventListener('abort', () => observer.disconnect());
    this.#sideObserver = observer;
    this.#observeSides();
  }

  /** Call after each render. */
  apply(root: HTMLElement, well: { rows: number; cols: number }, values: Values): void {
    if (!this.#root) {
      this.#root = root;
      this.#observeSides();
    }
    const { size, previews } = values;
    setVariables(root, { ...measure(well, this.#frame(values)), size: size / 100, previews });
  }

  colsToFill(values: Values): number {
    const fit = this.#root?.querySelector<HTMLElement>('.fit');
    if (!this.#root || !fit) return 10;
    this.apply(this.#root, { rows: values.rows, cols: 10 }, values);
    return colsToFill(fit, values.rows, this.#frame(values));
  }

  /** Whether the game's own size counts, which it does unless the page has set one. */
  isResizable(): boolean {
    const { offsetWidth, offsetHeight } = this.#host;
    this.#root?.classList.add('probing');
    const shrinks = this.#host.offsetWidth < offsetWidth && this.#host.offsetHeight < offsetHeight;
    this.#root?.classList.remove('probing');
    return shrinks;
  }

  #frame({ bare, cols, skin }: Values): Frame {
    const wall = skin === 'cubes' ? 1 : 0;
    return { bare, wall, sides: bare ? 0 : this.#sides, autoCols: cols === 'auto' };
  }

  #sideColumns(): HTMLElement[] {
    return Array.from(this.#root?.querySelectorAll<HTMLElement>('.side') ?? []);
  }

  #observeSides(): void {
    for (const side of this.#sideColumns()) this.#sideObserver?.observe(side);
  }

  #countSides(): number {
    if (!this.#host.offsetWidth) return this.#sides;
    return this.#sideColumns().filter((side) => side.offsetWidth > 0).length;
  }

  #recountSides(): void {
    this.#sides = this.#countSides();
    this.#redraw();
  }
}
