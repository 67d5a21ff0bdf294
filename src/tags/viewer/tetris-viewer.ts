import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { readFumen } from '../../fumen/reading/index.js';
import type { Problem } from '../../kit/parsers.js';
import { Tag } from '../../kit/tag/tag.js';
import { localized } from '../../kit/texts/language.js';
import { setVariables } from '../../kit/theme/variables.js';
import { isGame } from '../is-game.js';
import { captionOf, pieceInWords } from './describe.js';
import { Diagram } from './diagram.js';
import { playOn } from './play-on.js';
import type { Position } from './position.js';
import type { ViewerProperties } from './properties.js';
import { POSITION_NAMES, resolveViewer, SETTINGS } from './settings.js';
import type { Resolution, Values } from './settings.js';
import { ENGLISH } from './strings.js';
import type { ViewerStrings } from './strings.js';
import { STYLES } from './styles.js';

/** The viewer's own events, by name. */
export interface TetrisViewerEventMap {
  'page-change': CustomEvent<{ page: number; pages: number }>;
  'config-error': CustomEvent<Problem>;
}

export interface TetrisViewer extends ViewerProperties {}

/** The width of the hold and next panels together, in cells. */
const PANELS = 8;

const STEPS = [
  ['firstPage', '«', -Infinity, 'Home'],
  ['previousPage', '‹', -1, 'ArrowLeft'],
  ['nextPage', '›', 1, 'ArrowRight'],
  ['lastPage', '»', Infinity, 'End'],
] as const;

/**
 * A position to look at: a diagram, a sequence to step through, or someone else's game.
 *
 * @tagname tetris-viewer
 *
 * @fires {TetrisViewerEventMap['page-change']} page-change - `{page, pages}`. Another page is on show.
 * @fires {TetrisViewerEventMap['config-error']} config-error - `{setting, value, message}`. A
 *   setting was bad. A bad position is also named on screen.
 *
 * @csspart board - The grid of cells.
 * @csspart cell - One cell, with the same further names as in the game.
 * @csspart piece - The page's piece.
 * @csspart marks - The grid of outlines.
 * @csspart hold - A snapshot's hold panel.
 * @csspart next - A snapshot's coming pieces.
 * @csspart comment - The page's comment.
 * @csspart button - Every button.
 */
export class TetrisViewer extends Tag<Values, TetrisViewerEventMap> {
  readonly #diagram = new Diagram();
  #resolution: Resolution | undefined;
  #lastRead: [unknown, Position[]] | undefined;
  /** The page that the reader has stepped to, until the page sets one or changes the fumen. */
  #stepped: number | undefined;
  #toldPage: number | undefined;

  static {
    this.declare({ settings: SETTINGS, styles: STYLES });
  }

  /** How many pages there are. */
  get pages(): number {
    return this.judged.positions.length;
  }

  /** @internal */
  protected override get judged(): Resolution {
    return (this.#resolution ??= resolveViewer(this.written, (fumen) => this.#read(fumen)));
  }

  /** @internal */
  protected override readSetting(name: keyof Values): unknown {
    return (name === 'page' && this.#stepped) || super.readSetting(name);
  }

  /** @internal */
  protected override settingWritten(name: keyof Values, isNew: boolean): void {
    if (isNew) this.#resolution = undefined;
    if (name === 'page' || (isNew && (name === 'fumen' || name === 'snapshot'))) {
      this.#stepped = undefined;
      this.requestUpdate();
    }
  }

  protected override render(): TemplateResult {
    const { values, positions, problems } = this.judged;
    const position = positions[this.page - 1];
    const fault = problems.find(({ setting }) => POSITION_NAMES.includes(setting));
    const { words } = localized(ENGLISH, this);
    const classes = `root ${values.theme} ${values.skin}`;
    const needs = fault ? 'has-fault' : this.pages > 1 ? 'has-steps' : values.for ? 'has-play' : '';
    return html`<div class="sizer ${needs}">
      <div class="box">
        <div
          class=${classes}
          tabindex=${this.pages > 1 ? -1 : nothing}
          @keydown=${(event: KeyboardEvent): void => this.#onKeyDown(event)}
        >
          ${fault ? html`<p class="fault">${fault.message}</p>` : this.#content(position, words)}
        </div>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { values } = this.judged;
    const sizer = this.renderRoot.querySelector('.sizer') as HTMLElement;
    setVariables(sizer, {
      cols: values.cols,
      across: values.cols + (values.snapshot ? PANELS : 0),
    });
    super.updated();
    this.#tellOfPage();
  }

  #read(fumen: unknown): Position[] {
    if (!this.#lastRead || this.#lastRead[0] !== fumen) this.#lastRead = [fumen, readFumen(fumen)];
    return this.#lastRead[1];
  }

  #content(position: Position, words: ViewerStrings): unknown[] {
    const { values } = this.judged;
    const caption = captionOf(position, words);
    const hasPages = this.pages > 1;
    const play = html`<button part="button" @click=${(): void => this.#play()}>
      ${words.playFromHere}
    </button>`;
    return [
      this.#diagram.render(position, values, words),
      hasPages ? this.#steps(words) : nothing,
      hasPages
        ? html`<span
            class="unseen"
            aria-live="polite"
            .textContent=${pieceInWords(position, words)}
          ></span>`
        : nothing,
      values.for ? play : nothing,
      caption || hasPages
        ? html`<p part="comment" aria-live="polite" .textContent=${caption}></p>`
        : nothing,
    ];
  }

  #steps(words: ViewerStrings): TemplateResult {
    const { page, pages } = this;
    const buttons = STEPS.map(
      ([name, sign, step]) =>
        html`<button
          part="button"
          aria-label=${words[name]}
          aria-disabled=${page === (step < 0 ? 1 : pages)}
          @click=${(): void => this.#step(step)}
        >
          ${sign}
        </button>`,
    );
    return html`<div class="steps">
      ${buttons.slice(0, 2)}<span role="status" translate="no">${page}/${pages}</span
      >${buttons.slice(2)}
    </div>`;
  }

  #step(step: number): void {
    this.#stepped = Math.max(1, Math.min(this.page + step, this.pages));
    this.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const step = STEPS.find(([, , , key]) => key === event.key)?.[2];
    if (!step || this.pages === 1 || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#step(step);
  }

  #play(): void {
    const { values, positions } = this.judged;
    const game = (this.getRootNode() as Document).getElementById(values.for ?? '');
    const refuseGame = (advice: string): void =>
      this.messenger.report({
        setting: 'for',
        value: values.for,
        message: `for cannot be "${values.for}". ${advice}`,
      });
    if (!game || !isGame(game)) {
      return refuseGame('Use the id of a <tetris-game> in the same root, and load its script.');
    }
    try {
      playOn(game, positions[this.page - 1], values.cols);
    } catch (error) {
      // Its rules may have no hold, for one.
      refuseGame(`That game cannot play this position: ${(error as Error).message}`);
    }
  }

  #tellOfPage(): void {
    const { page, pages } = this;
    const told = this.#toldPage ?? page;
    this.#toldPage = page;
    if (told !== page) this.messenger.fire('page-change', { page, pages });
  }
}
