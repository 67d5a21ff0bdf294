import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Change } from '../engine/events.js';
import { PIECE_TYPES } from '../engine/pieces.js';
import { incomingLines } from '../engine/play/garbage.js';
import type { GameState } from '../engine/state.js';
import type { Values } from '../settings/table.js';
import { describe, Feedback } from './feedback.js';
import { colsToFill, measure } from './layout.js';
import type { Frame } from './layout.js';
import type { Model } from './model.js';
import { holdPanel, nextPanel, pad, statsPanel, tools } from './panels.js';
import type { Rendered } from './panels.js';
import { boundActions, endTitle, overlay } from './screens.js';
import { Speaker } from './speaker.js';
import { Texts } from './texts.js';
import { Well } from './well.js';

/** Everything that the player sees and hears of one element. */
export class View {
  readonly well = new Well();
  readonly speaker = new Speaker();
  readonly #host: HTMLElement;
  readonly #redraw: () => void;
  readonly #feedback = new Feedback(this.well.element);
  readonly #variables = new Map<string, string>();
  #root: HTMLElement | null = null;
  #sides = 2;
  #sideObserver: ResizeObserver | undefined;
  /** What the latest lock did, in words, and whether it is worth a callout. */
  #news: string[] = [];
  #notable = false;
  #help: { key: unknown[]; text: string } | undefined;

  constructor(host: HTMLElement, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
  }

  connect(window: Window & typeof globalThis, signal: AbortSignal): void {
    // A page may hide a side's parts. Resizing in the same frame would be a ResizeObserver loop.
    const observer = new window.ResizeObserver(() => {
      if (this.#countSides() !== this.#sides)
        window.requestAnimationFrame(() => this.#recountSides());
    });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.speaker.release();
    });
    this.#sideObserver = observer;
    this.#root = null;
  }

  focus(): void {
    this.#root?.querySelector<HTMLElement>('.well')?.focus({ preventScroll: true });
  }

  colsToFill(values: Values): number {
    const fit = this.#root?.querySelector<HTMLElement>('.fit');
    if (!fit) return 10;
    this.#applyFrame({ rows: values.rows, cols: 10 }, values);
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

  draw(game: GameState, values: Values, reducedMotion: boolean): void {
    this.well.draw(game, game.rules.ghost && !values.noGhost);
    if (this.#notable && !(values.bare && values.autoplay))
      this.#feedback.callOut(this.#news, reducedMotion);
    this.#notable = false;
  }

  /** Gives light, sound and words to a change in a game that is being played. */
  react(change: Change, values: Values, reducedMotion: boolean): void {
    if (values.sound && !values.muted) this.speaker.play(change);
    if (change.type === 'action' || change.type === 'score-change' || change.type === 'piece-spawn')
      return;
    if (change.type === 'piece-lock') this.hush();
    if (change.type === 'piece-lock' && !reducedMotion) this.#feedback.flashLock(change.detail);
    if (change.type === 'line-clear' && !reducedMotion) this.#feedback.glowRows(change.detail.rows);
    const news = describe(change, new Texts(values.strings, this.#host));
    this.#news.push(...news);
    const plainSingle =
      change.type === 'line-clear' && change.detail.count === 1 && news.length === 1;
    this.#notable ||= news.length > 0 && !plainSingle;
  }

  hush(): void {
    this.#news = [];
    this.#notable = false;
  }

  render(model: Model, dialog: Rendered): TemplateResult {
    const { values, status, texts, decorative, beat } = model;
    const { theme, skin, touchControls, bare, smooth, cols } = values;
    const steerable = model.source === 'player' && !values.autoplay;
    const flags = [
      theme,
      skin,
      `is-${status}`,
      `touch-${values.autoplay ? 'off' : touchControls}`,
      bare && 'bare',
      smooth && 'smooth',
      cols === 'auto' && 'fills',
      steerable && 'steerable',
    ];
    // What is typed into the game is no business of a form around it.
    const contain = (event: Event): void => {
      if (this.#host.shadowRoot?.contains(event.target as Node)) event.stopPropagation();
    };
    return html`<div
      class="root ${flags.filter(Boolean).join(' ')}"
      ?inert=${decorative}
      @input=${contain}
    >
      <div class="sizers">
        <div class="sizer"></div>
        <div class="widener"></div>
      </div>
      <div class="inset">
        <div class="stage">
          <div class="fit">
            <div class="game">
              <div class="side">${bare ? nothing : [holdPanel(model), statsPanel(model)]}</div>
              <div class="middle">
                <div
                  class="well"
                  role="application"
                  tabindex=${decorative ? nothing : 0}
                  aria-label=${texts.words.gameLabel}
                  aria-describedby="keys"
                >
                  ${this.well.element}
                  <div class="meter"></div>
                </div>
                ${beat > 0 && status === 'playing' ? html`<div class="beat" aria-hidden="true">${texts.number(beat)}</div>` : nothing}
                ${decorative ? nothing : tools(model)}
              </div>
              <div class="side">${bare ? nothing : nextPanel(model)}</div>
              ${decorative ? nothing : overlay(model)}
            </div>
          </div>
          ${values.autoplay || touchControls === 'off' ? nothing : pad(model)}
        </div>
      </div>
      <div id="keys" hidden>${this.#keyHelp(model)}</div>
      ${decorative ? nothing : html`<div class="unseen" role="status">${this.#announcement(model)}</div>`}
      ${dialog}
    </div>`;
  }

  /** Call after each render. A strict CSP allows styles set this way, and no style attributes. */
  rendered(game: GameState, values: Values): void {
    if (!this.#root) {
      this.#root = this.#host.shadowRoot?.querySelector('.root') ?? null;
      for (const side of this.#sideColumns()) this.#sideObserver?.observe(side);
    }
    if (!values.sound || values.muted) this.speaker.rest();
    this.#applyFrame(game.setup, values);
    this.#set('size', values.size / 100);
    for (const type of PIECE_TYPES)
      this.#set(`own-${type.toLowerCase()}`, values.colors[type] ?? '');
    this.#set(
      'incoming',
      Math.min(incomingLines(game), game.setup.rows),
      this.well.element.nextElementSibling as HTMLElement,
    );
  }

  /** Kept between renders, which come with every point scored. */
  #keyHelp(model: Model): string {
    const key = [model.values, model.game, model.status];
    if (!this.#help?.key.every((part, index) => part === key[index])) {
      this.#help = { key, text: model.texts.keyHelp(model.values.keyMap, boundActions(model)) };
    }
    return this.#help.text;
  }

  #announcement(model: Model): string {
    const { status, source, texts, game } = model;
    if (source === 'bot') return '';
    if (status === 'over') return `${endTitle(model)}. ${texts.fill('result', game.score)}`;
    return status === 'paused' ? texts.words.paused : this.#news.join(', ');
  }

  #frame({ bare, cols, skin }: Values): Frame {
    const wall = skin === 'cubes' ? 1 : 0;
    return { bare, wall, sides: bare ? 0 : this.#sides, autoCols: cols === 'auto' };
  }

  #applyFrame(setup: { rows: number; cols: number }, values: Values): void {
    for (const [name, value] of Object.entries(measure(setup, this.#frame(values))))
      this.#set(name, value);
  }

  #set(name: string, value: string | number, target = this.#root): void {
    if (!target || this.#variables.get(name) === `${value}`) return;
    this.#variables.set(name, `${value}`);
    target.style.setProperty(`--_${name}`, `${value}`);
  }

  #sideColumns(): HTMLElement[] {
    return Array.from(this.#root?.querySelectorAll<HTMLElement>('.side') ?? []);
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
