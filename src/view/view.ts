import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Change } from '../engine/events.js';
import { PIECE_TYPES } from '../engine/pieces.js';
import type { GameState } from '../engine/state.js';
import { isAudible, isDecoration } from '../settings/table.js';
import type { Values } from '../settings/table.js';
import { dialog } from './dialogs/dialogs.js';
import { KeyEditor } from './dialogs/key-editor.js';
import { describe, Feedback } from './feedback.js';
import type { Model } from './model.js';
import { refreshFields } from './name-field.js';
import { runs, statsPanel } from './figures.js';
import { keyHelp } from './help.js';
import { corner, holdPanel, longestLabel, nextPanel, pad, tools } from './panels.js';
import { Previews } from './previews.js';
import { replayBar } from './replay-bar.js';
import { endTitle, overlay } from './screens.js';
import { Sizing } from './sizing.js';
import { Speaker } from './speaker.js';
import { setVariables } from './variables.js';
import { Well } from './well.js';

/** The rows that a callout needs above the stack, with those that may fill while it shows. */
const CALLOUT_ROWS = 9;
/** With less than this share of the well left, the stack is near the top. */
const DANGER = 0.25;

const roomAbove = ({ setup, stack }: GameState): number => setup.rows - stack.height;

/** Everything that the player sees and hears of one element. */
export class View {
  readonly well = new Well();
  readonly speaker = new Speaker();
  readonly sizing: Sizing;
  readonly #host: HTMLElement;
  readonly #keyEditor: KeyEditor;
  #model: Model | undefined;
  readonly #previews = new Previews();
  readonly #feedback = new Feedback(this.well.element, this.well.layers);
  /** What the latest lock did, in words, and whether it is worth a callout. */
  #news: string[] = [];
  #notable = false;
  #help: { key: unknown[]; text: string } | undefined;

  constructor(host: HTMLElement, redraw: () => void) {
    this.#host = host;
    this.#keyEditor = new KeyEditor(redraw);
    this.sizing = new Sizing(host, redraw);
  }

  connect(window: Window & typeof globalThis, signal: AbortSignal): void {
    this.sizing.connect(window, signal);
    signal.addEventListener('abort', () => this.speaker.release());
  }

  draw(game: GameState, values: Values, reducedMotion: boolean): void {
    this.well.draw(game, game.rules.ghost && !values.noGhost);
    this.#previews.draw(game, values.previews);
    if (this.#notable && !isDecoration(values)) {
      this.#feedback.callOut(this.#news, reducedMotion, roomAbove(game) < CALLOUT_ROWS);
    }
    this.#notable = false;
  }

  /** Gives light, sound and words to a change in a game that is being played. */
  react(change: Change, values: Values, reducedMotion: boolean): void {
    if (isAudible(values)) this.speaker.play(change);
    if (
      change.type === 'action' ||
      change.type === 'score-change' ||
      change.type === 'piece-spawn'
    ) {
      return;
    }
    if (change.type === 'piece-lock') this.hush();
    if (change.type === 'piece-lock' && !reducedMotion) this.#feedback.flashLock(change.detail);
    if (change.type === 'line-clear' && !reducedMotion) this.#feedback.glowRows(change.detail.rows);
    const news = this.#model ? describe(change, this.#model.texts) : [];
    this.#news.push(...news);
    const plainSingle =
      change.type === 'line-clear' && change.detail.count === 1 && news.length === 1;
    this.#notable ||= news.length > 0 && !plainSingle;
  }

  hush(): void {
    this.#news = [];
    this.#notable = false;
  }

  render(model: Model): TemplateResult {
    this.#model = model;
    const { values, status, texts, beat } = model;
    const decorative = isDecoration(values);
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
      model.replay && 'watching',
      model.hasOwnTheme && 'own-theme',
    ];
    // What is typed into the game is no business of a form around it.
    const contain = (event: Event): void => {
      if (this.#host.shadowRoot?.contains(event.target as Node)) event.stopPropagation();
    };
    // A page that hides the pause screen has hidden its Resume button too.
    const resumeIfNoScreen = ({ target }: Event): void => {
      if (!(target as Element).closest('.well')) return;
      const screen = this.#host.shadowRoot?.querySelector<HTMLElement>('.overlay');
      if (status === 'paused' && screen?.offsetWidth === 0) model.commands.resume();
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
            <div class="game" @click=${resumeIfNoScreen}>
              <div class="side">
                ${bare ? nothing : [holdPanel(model), runs(model), statsPanel(model)]}
              </div>
              <div class="middle">
                <div
                  id="well"
                  class="well"
                  role="application"
                  tabindex=${decorative ? nothing : 0}
                  aria-label=${texts.words.gameLabel}
                  aria-describedby="keys"
                >
                  ${this.well.element}
                  <div class="meter"></div>
                  ${status === 'playing' && !decorative && roomAbove(model.game) < model.game.setup.rows * DANGER ? html`<div class="alarm"></div>` : nothing}
                </div>
                ${beat > 0 && status === 'playing' ? html`<div class="beat" aria-hidden="true">${texts.number(beat)}</div>` : nothing}
                ${decorative ? nothing : tools(model)}
              </div>
              <div class="side">${bare ? nothing : nextPanel(model, this.#previews.element)}</div>
              ${decorative ? nothing : [overlay(model, status === 'over' && this.#feedback.isCalling), corner(model)]}
            </div>
          </div>
          ${values.autoplay || touchControls === 'off' || model.replay ? replayBar(model) : pad(model)}
        </div>
        <div id="keys" hidden>${this.#keyHelp(model)}</div>
        ${decorative ? nothing : html`<div class="unseen" role="status">${this.#announcement(model)}</div>`}
      </div>
      ${dialog(model, this.#keyEditor)}
    </div>`;
  }

  /** Call after each render. */
  rendered(): void {
    if (!this.#model) return;
    const { game, values, status, texts } = this.#model;
    if (status !== 'playing') refreshFields(this.#host.shadowRoot as ShadowRoot);
    const root = this.well.element.closest('.root') as HTMLElement;
    const meter = this.well.element.nextElementSibling as HTMLElement;
    const colors = PIECE_TYPES.map(
      (type) => [`own-${type.toLowerCase()}`, values.colors[type] ?? ''] as const,
    );
    this.sizing.apply(root, game.setup, values);
    this.sizing.refit(status !== 'playing');
    setVariables(root, { ...Object.fromEntries(colors), letters: longestLabel(texts.words) });
    setVariables(meter, { incoming: Math.min(game.incomingLines, game.setup.rows) });
    if (!isAudible(values)) this.speaker.rest();
  }

  /** Whether a key has got another name since the last render. */
  get isHelpStale(): boolean {
    return !this.#model || keyHelp(this.#model) !== this.#help?.text;
  }

  /** Kept during play, when a render comes with every point scored. */
  #keyHelp(model: Model): string {
    const key = [model.values, model.game, model.status, model.texts.words.hardDrop];
    if (
      model.status !== 'playing' ||
      !this.#help?.key.every((part, index) => part === key[index])
    ) {
      this.#help = { key, text: keyHelp(model) };
    }
    return this.#help.text;
  }

  #announcement(model: Model): string {
    const { status, source, texts, game } = model;
    if (source === 'bot') return '';
    if (status === 'over') return `${endTitle(model)}. ${texts.fill('result', game.score)}`;
    if (status !== 'paused') return this.#news.join(', ');
    return `${texts.words.paused}${model.pauseReason ? `. ${texts.words[model.pauseReason]}` : ''}`;
  }
}
