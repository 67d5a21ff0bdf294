import type { Values } from '../settings/table.js';
import { fitCard } from './card-fit.js';
import { addFallbacks } from './fallbacks.js';
import { colsToFill, measure } from './layout.js';
import type { Frame } from './layout.js';
import { setVariables } from './variables.js';

/** A cell of a standard well, at the player's default size. */
const NATURAL_CELL = 26;

/** A page's CSS `zoom` enlarges `vh` and `vw` too, so the style sheet divides them by this. */
// eslint-disable-next-line own/browser-floor -- It may be undefined.
const zoomOf = (element: Element): number => element.currentCSSZoom ?? 1;

/** Gives the style sheet the game's proportions, and measures what came of them. */
export class Sizing {
  readonly #host: HTMLElement;
  readonly #redraw: () => void;
  #root: HTMLElement | undefined;
  #sides = 2;
  #zoom = 1;
  #hadCard = false;
  #cardObserver: ResizeObserver | undefined;
  /** Starts what needs both a window and the first render. */
  #attach: ((root: HTMLElement) => void) | undefined;

  constructor(host: HTMLElement, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
  }

  connect(window: Window & typeof globalThis, signal: AbortSignal): void {
    // A page may hide a side's parts. Resizing in the same frame would be a ResizeObserver loop.
    const look = (): void => {
      const hasChanged = this.#countSides() !== this.#sides || zoomOf(this.#host) !== this.#zoom;
      if (hasChanged) window.requestAnimationFrame(() => this.#remeasure());
    };
    const observer = new window.ResizeObserver(look);
    // It reports after layout and before paint, so fitting costs no layout of its own.
    const cardObserver = new window.ResizeObserver(([{ target }]) => {
      fitCard(target as HTMLElement);
      look();
    });
    signal.addEventListener('abort', () =>
      [observer, cardObserver].forEach((it) => it.disconnect()),
    );
    this.#cardObserver = cardObserver;
    this.#attach = (root): void => {
      for (const side of this.#sideColumns()) observer.observe(side);
      addFallbacks(root, window, signal);
    };
    if (this.#root) this.#attach(this.#root);
  }

  /** Call after each render. */
  apply(root: HTMLElement, well: { rows: number; cols: number }, values: Values): void {
    if (!this.#root) {
      this.#root = root;
      this.#attach?.(root);
    }
    const { size, previews } = values;
    const measures = measure(well, this.#frame(values));
    const cell = Math.max(4, Math.floor((NATURAL_CELL * size) / 100 / measures.unit + 0.001));
    setVariables(root, { ...measures, 'own-cell': `${cell}px`, previews, zoom: this.#zoom });
  }

  /** Call after each render. A new observation brings one report, even at the same size. */
  refit(hasCard: boolean): void {
    const stage = this.#root?.querySelector<HTMLElement>('.stage');
    if (!stage || !(hasCard || this.#hadCard)) return;
    this.#hadCard = hasCard;
    this.#cardObserver?.disconnect();
    if (hasCard) this.#cardObserver?.observe(stage);
    else fitCard(stage);
  }

  colsToFill(values: Values): number {
    const fit = this.#root?.querySelector<HTMLElement>('.fit');
    if (!this.#root || !fit) return 10;
    this.apply(this.#root, { rows: values.rows, cols: 10 }, values);
    return colsToFill(fit, values.rows, this.#frame(values));
  }

  /** Whether the game's own size counts, which it does unless the page has set one. */
  isResizable(ancestors: Element[]): boolean {
    const { offsetWidth, offsetHeight } = this.#host;
    // The page gets shorter for a moment, which would cost it its scroll position.
    const scrolled = ancestors.map((box) => [box, box.scrollTop, box.scrollLeft] as const);
    this.#root?.classList.add('probing');
    const shrinks = this.#host.offsetWidth < offsetWidth && this.#host.offsetHeight < offsetHeight;
    this.#root?.classList.remove('probing');
    for (const [box, top, left] of scrolled) {
      if (top || left) box.scrollTo({ top, left, behavior: 'instant' });
    }
    return shrinks;
  }

  #frame({ bare, cols, skin }: Values): Frame {
    const wall = skin === 'cubes' ? 1 : 0;
    return { bare, wall, sides: bare ? 0 : this.#sides, autoCols: cols === 'auto' };
  }

  #sideColumns(): HTMLElement[] {
    return Array.from(this.#root?.querySelectorAll<HTMLElement>('.side') ?? []);
  }

  #countSides(): number {
    if (!this.#host.offsetWidth) return this.#sides;
    return this.#sideColumns().filter((side) => side.offsetWidth > 0).length;
  }

  #remeasure(): void {
    this.#zoom = zoomOf(this.#host);
    this.#sides = this.#countSides();
    this.#redraw();
  }
}
