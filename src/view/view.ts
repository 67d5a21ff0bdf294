import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Change } from '../engine/events.js';
import { HEADROOM } from '../engine/picture.js';
import type { WellPicture } from '../engine/picture.js';
import { PIECE_TYPES } from '../engine/pieces.js';
import { isAudible, isDecoration } from '../settings/table.js';
import type { Values } from '../settings/table.js';
import { dialog } from './dialogs/dialogs.js';
import { KeyEditor } from './dialogs/key-editor.js';
import { describe, Feedback } from './feedback.js';
import type { Picture } from './picture.js';
import { refreshFields } from './name-field.js';
import { runs, statsPanel } from './figures.js';
import { keyHelp } from './help.js';
import { corner, holdPanel, longestLabel, nextPanel, tools, touchButtons } from './panels.js';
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

const isStackHigh = ({ stack }: WellPicture): boolean =>
  stack.slice(0, HEADROOM + CALLOUT_ROWS).some((row) => /[^.]/.test(row));

function flagsOf({ values, status, source, replay, hasOwnTheme }: Picture): string {
  const { theme, skin, touchControls, bare, smooth, cols, autoplay } = values;
  const flags = [
    theme,
    skin,
    `is-${status}`,
    `touch-${autoplay ? 'off' : touchControls}`,
    bare && 'bare',
    smooth && 'smooth',
    cols === 'auto' && 'fills',
    source === 'player' && !autoplay && 'steerable',
    replay && 'watching',
    hasOwnTheme && 'own-theme',
  ];
  return flags.filter(Boolean).join(' ');
}

/** Everything that the player sees and hears of one element. */
export class View {
  readonly well = new Well();
  readonly speaker = new Speaker();
  readonly sizing: Sizing;
  readonly #host: HTMLElement;
  readonly #keyEditor: KeyEditor;
  #picture: Picture | undefined;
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

  draw(well: WellPicture, values: Values, reducedMotion: boolean): void {
    this.well.draw(well, !values.noGhost);
    this.#previews.draw(well, values.previews);
    if (this.#notable && !isDecoration(values)) {
      this.#feedback.callOut(this.#news, reducedMotion, isStackHigh(well));
    }
    this.#notable = false;
  }

  /** Gives light, sound and words to a change in a game that is being played. */
  react(change: Change, values: Values, reducedMotion: boolean): void {
    if (isAudible(values)) this.speaker.play(change);
    if (change.type === 'piece-lock') this.hush();
    if (change.type === 'piece-lock' && !reducedMotion) this.#feedback.flashLock(change.detail);
    if (change.type === 'line-clear' && !reducedMotion) this.#feedback.glowRows(change.detail.rows);
    const news = this.#picture ? describe(change, this.#picture.texts) : [];
    this.#news.push(...news);
    const plainSingle =
      change.type === 'line-clear' && change.detail.count === 1 && news.length === 1;
    this.#notable ||= news.length > 0 && !plainSingle;
  }

  /** After an undo or a seek, the last clear is no news. */
  forget(): void {
    this.hush();
    this.#feedback.cancelCallout();
  }

  hush(): void {
    this.#news = [];
    this.#notable = false;
  }

  render(picture: Picture): TemplateResult {
    this.#picture = picture;
    const { values, replay } = picture;
    const decorative = isDecoration(values);
    const hasButtons = !values.autoplay && values.touchControls !== 'off' && !replay;
    const status = html`<div
      class="unseen"
      role="status"
      .textContent=${this.#announcement(picture)}
    ></div>`;
    // What is typed into the game is no business of a form around it.
    const contain = (event: Event): void => {
      if (this.#host.shadowRoot?.contains(event.target as Node)) event.stopPropagation();
    };
    return html`<div class="root ${flagsOf(picture)}" ?inert=${decorative} @input=${contain}>
      <div class="sizers">
        <div class="sizer"></div>
        <div class="widener"></div>
      </div>
      <div class="inset">
        <div class="stage">
          <div class="fit">${this.#game(picture)}</div>
          ${hasButtons ? touchButtons(picture) : replayBar(picture)}
        </div>
        <div id="keys" hidden>${this.#keyHelp(picture)}</div>
        ${decorative ? nothing : status}
      </div>
      ${dialog(picture, this.#keyEditor)}
    </div>`;
  }

  /** Call after each render. */
  rendered(): void {
    if (!this.#picture) return;
    const { game, values, status, texts } = this.#picture;
    if (status !== 'playing') refreshFields(this.#host.shadowRoot as ShadowRoot);
    const root = this.well.element.closest('.root') as HTMLElement;
    const meter = this.well.element.nextElementSibling as HTMLElement;
    const colors = PIECE_TYPES.map(
      (type) => [`own-${type.toLowerCase()}`, values.colors[type] ?? ''] as const,
    );
    this.sizing.apply(root, game.setup, values);
    this.sizing.refit(status !== 'playing');
    setVariables(root, { ...Object.fromEntries(colors), letters: longestLabel(texts.words) });
    setVariables(meter, { incoming: Math.min(game.incoming, game.setup.rows) });
    if (!isAudible(values)) this.speaker.rest();
  }

  /** Whether a key has got another name since the last render. */
  get isHelpStale(): boolean {
    return !this.#picture || keyHelp(this.#picture) !== this.#help?.text;
  }

  /** The well between its panels, under any screen. */
  #game(picture: Picture): TemplateResult {
    const { values, status, commands } = picture;
    // A page that hides the pause screen has hidden its Resume button too.
    const resumeIfNoScreen = ({ target }: Event): void => {
      if (!(target as Element).closest('.well')) return;
      const screen = this.#host.shadowRoot?.querySelector<HTMLElement>('.overlay');
      if (status === 'paused' && screen?.offsetWidth === 0) commands.resume();
    };
    const isLate = status === 'over' && this.#feedback.isCalling;
    const left = values.bare ? nothing : [holdPanel(picture), runs(picture), statsPanel(picture)];
    const right = values.bare ? nothing : nextPanel(picture, this.#previews.element);
    return html`<div class="game" @click=${resumeIfNoScreen}>
      <div class="side">${left}</div>
      <div class="middle">${this.#middle(picture)}</div>
      <div class="side">${right}</div>
      ${isDecoration(values) ? nothing : [overlay(picture, isLate), corner(picture)]}
    </div>`;
  }

  #middle(picture: Picture): TemplateResult {
    const { game, values, status, texts, beat } = picture;
    const decorative = isDecoration(values);
    const isPlaying = status === 'playing';
    const isInDanger = game.stackHeight > game.setup.rows * (1 - DANGER);
    const countdown = html`<div class="beat" translate="no" aria-hidden="true">
      ${texts.number(beat)}
    </div>`;
    return html`<div
        id="well"
        class="well"
        role="application"
        tabindex=${decorative ? nothing : 0}
        aria-label=${texts.words.gameLabel}
        aria-describedby="keys"
      >
        ${this.well.element}
        <div class="meter"></div>
        ${isPlaying && isInDanger && !decorative ? html`<div class="alarm"></div>` : nothing}
        ${picture.isDeaf ? html`<p class="deaf">${texts.words.clickToSteer}</p>` : nothing}
      </div>
      ${isPlaying && beat > 0 ? countdown : nothing} ${decorative ? nothing : tools(picture)}`;
  }

  /** Kept during play, when a render comes with every point scored. */
  #keyHelp(picture: Picture): string {
    const key = [picture.values, picture.game.setup, picture.status, picture.texts.words.hardDrop];
    if (
      picture.status !== 'playing' ||
      !this.#help?.key.every((part, index) => part === key[index])
    ) {
      this.#help = { key, text: keyHelp(picture) };
    }
    return this.#help.text;
  }

  #announcement(picture: Picture): string {
    const { status, source, texts, game } = picture;
    if (source === 'bot') return '';
    if (status === 'over') return `${endTitle(picture)}. ${texts.fill('result', game.score)}`;
    if (picture.isDeaf) return texts.words.clickToSteer;
    if (status !== 'paused') return this.#news.join(', ');
    return `${texts.words.paused}${picture.pauseReason ? `. ${texts.words[picture.pauseReason]}` : ''}`;
  }
}
