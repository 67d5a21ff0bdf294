import type { Connection } from '../../kit/tag/connection.js';
import { followFont, lacksFont, zoomOf } from '../../kit/theme/page-style.js';
import { setVariables } from '../../kit/theme/variables.js';
import { longestLabel } from '../board/panels.js';
import type { Values } from '../settings/table.js';
import type { Picture } from '../view/picture.js';
import { arrange, columnFor, panelFor } from './arrangement.js';
import { fitCard } from './card-fit.js';
import { addFallbacks } from './fallbacks.js';
import { colsToFill, measure } from './measures.js';
import type { Frame, Measures } from './measures.js';

/** A cell of a standard well, at the player's default size. */
const NATURAL_CELL = 26;

/** As found for the first game, before its first layout, which would otherwise load a font for nothing. */
let pageLacksFont: boolean | undefined;

/** Gives the style sheet the game's proportions, and measures what came of them. */
export class Sizing {
  #version = 0;
  readonly #host: HTMLElement;
  readonly #redraw: () => void;
  #root: HTMLElement | undefined;
  /** Whether the left and the right side have a panel on show. A page may hide them. */
  #sides = [true, true];
  #zoom = 1;
  #column = 0;
  #applied: { measures: Measures; frame: Frame; letters: number } | undefined;
  #stageObserver: ResizeObserver | undefined;

  constructor(host: HTMLElement, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
  }

  /** Changes whenever something that it has measured does. */
  get version(): number {
    return this.#version;
  }

  /** The side that has room for the small buttons, if one has. */
  toolsSide({ bare, previews }: Values): 'left' | 'right' | undefined {
    if (bare) return undefined;
    return previews > 0 && this.#sides[1] ? 'right' : this.#sides[0] ? 'left' : undefined;
  }

  /** Call before the first render, while asking costs no layout of the game. */
  lookAtFont(): void {
    pageLacksFont ??= lacksFont(this.#host);
  }

  connect(root: HTMLElement, { window, signal }: Connection): void {
    // Resizing the element in the same frame would be a ResizeObserver loop.
    const look = (): void => {
      const hasChanged =
        this.#sidesOnShow().join() !== this.#sides.join() || zoomOf(this.#host) !== this.#zoom;
      if (hasChanged) window.requestAnimationFrame(() => this.#remeasure());
    };
    const sideObserver = new window.ResizeObserver(look);
    // It reports after layout and before paint, so no frame shows a stage that is not fitted.
    const stageObserver = new window.ResizeObserver(([{ target }]) => {
      followFont(this.#host, root);
      this.#arrange(target as HTMLElement);
      fitCard(target as HTMLElement);
      look();
    });
    signal.addEventListener('abort', () => {
      sideObserver.disconnect();
      stageObserver.disconnect();
      this.#stageObserver = undefined;
    });
    this.#stageObserver = stageObserver;
    for (const side of root.querySelectorAll('.side')) sideObserver.observe(side);
    stageObserver.observe(root.querySelector('.stage') as HTMLElement);
    addFallbacks(root, window, signal);
  }

  /** Call after each render that may have changed the layout. */
  apply(root: HTMLElement, { game, values, texts }: Picture): void {
    const letters = longestLabel(texts.words);
    this.#column = columnFor(game.mode.puzzle, values.previews, values.figures?.length ?? 0);
    const stage = root.querySelector('.stage') as HTMLElement;
    if (!this.#root) {
      this.#root = root;
      root.toggleAttribute('data-no-font', pageLacksFont ?? false);

      // Most boxes have room for these, and then every cell is styled only once.
      const panel = `${values.bare ? 0 : panelFor(letters)}px`;
      setVariables(stage, { panel });
      stage.dataset.buttons = 'under';
    }
    this.#setMeasures(root, game.setup, values, letters);
    // A new observation brings one report, even at the same size.
    this.#stageObserver?.disconnect();
    this.#stageObserver?.observe(stage);
  }

  colsToFill(values: Values): number {
    const fit = this.#root?.querySelector<HTMLElement>('.fit');
    if (!this.#root || !fit) return 10;
    this.#version++;
    this.#setMeasures(
      this.#root,
      { rows: values.rows, cols: 10 },
      values,
      this.#applied?.letters ?? 0,
    );
    if (this.#stageObserver) this.#arrange(fit.parentElement as HTMLElement);
    return colsToFill(fit, values.rows, this.#frame(values));
  }

  #setMeasures(
    root: HTMLElement,
    well: { rows: number; cols: number },
    values: Values,
    letters: number,
  ): void {
    const { size, previews } = values;
    const frame = this.#frame(values);
    const measures = measure(well, frame);
    const cell = Math.max(4, Math.floor((NATURAL_CELL * size) / 100 / measures.unit + 0.001));
    const { well: wellCols, ...others } = measures;
    this.#applied = { measures, frame, letters };
    setVariables(root, {
      ...others,
      'well-cols': wellCols,
      'own-cell': `${cell}px`,
      sides: frame.sides,
      previews,
      letters,
      zoom: this.#zoom,
    });
  }

  #arrange(stage: HTMLElement): void {
    if (!this.#applied) return;
    const { measures, frame, letters } = this.#applied;
    const style = getComputedStyle(stage);
    const bar = stage.querySelector<HTMLElement>(':scope > .bar');
    const { buttons, isCompact, panel } = arrange({
      width: stage.clientWidth,
      height: stage.clientHeight,
      // A well that fills the width has been given all that its panels leave.
      measures: frame.autoCols ? measure({ rows: measures.rows, cols: 10 }, frame) : measures,
      sides: frame.autoCols ? 0 : frame.sides,
      letters,
      column: this.#column,
      hasButtons: !bar && style.getPropertyValue('--_touch').trim() === '1',
      largestCell: /px$/.test(style.getPropertyValue('--tetris-cell-size'))
        ? parseFloat(style.getPropertyValue('--tetris-cell-size'))
        : Infinity,
    });
    stage.dataset.buttons = buttons;
    stage.classList.toggle('compact', isCompact && !bar);
    setVariables(stage, { panel: `${panel}px` });
  }

  #frame({ bare, cols, skin }: Values): Frame {
    const sides = bare ? 0 : this.#sides.filter(Boolean).length;
    return { bare, sides, wall: skin === 'cubes' ? 1 : 0, autoCols: cols === 'auto' };
  }

  #sidesOnShow(): boolean[] {
    if (!this.#host.offsetWidth) return this.#sides;
    return Array.from(this.#root?.querySelectorAll('.side') ?? [], (side) =>
      [...side.querySelectorAll<HTMLElement>('.panel')].some((panel) => panel.offsetWidth > 0),
    );
  }

  #remeasure(): void {
    this.#zoom = zoomOf(this.#host);
    this.#sides = this.#sidesOnShow();
    this.#version++;
    this.#redraw();
  }
}
