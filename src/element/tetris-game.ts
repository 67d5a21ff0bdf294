import { LitElement } from 'lit';
import type { TemplateResult } from 'lit';
import { requireAction } from '../engine/actions.js';
import { requireLines } from '../engine/play/inputs.js';
import { writeSave } from '../engine/records/save.js';
import { snapshotOf } from '../engine/snapshot.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Status } from '../input/controls.js';
import { ELEMENT_ACTIONS } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import type { SettingProperties } from '../settings/properties.js';
import type { HighScore } from '../storage/top-ten.js';
import { ATTRIBUTES, defineAccessors, settingNamed, takeEarlyProperties } from './accessors.js';
import { Cabinet } from './cabinet.js';
import type { GameControls } from './controls.js';
import type { Director } from './director.js';
import type { TetrisGameEventMap } from './events.js';

type AllEvents = TetrisGameEventMap & HTMLElementEventMap;

export interface TetrisGame extends SettingProperties {
  addEventListener<Type extends keyof AllEvents>(
    type: Type,
    listener: (this: TetrisGame, event: AllEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof AllEvents>(
    type: Type,
    listener: (this: TetrisGame, event: AllEvents[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

/**
 * A complete falling-block game.
 *
 * @tagname tetris-game
 *
 * @fires {TetrisGameEventMap['score-change']} score-change - `{score, previous, delta}`. The score changed, also by a new or loaded game.
 * @fires {TetrisGameEventMap['level-change']} level-change - `{level, previous}`. The level changed, also by a new or loaded game.
 * @fires {TetrisGameEventMap['game-over']} game-over - `{score, level, lines, pieces, duration, reason, replay}`. `reason` is `top-out`, `goal`, `out-of-pieces`, `won` or `stopped`. Once a game; not when `start()` replaces it, nor for a watched replay.
 * @fires {TetrisGameEventMap['status-change']} status-change - `{status, previous}`. The status changed, or a game was started or loaded.
 * @fires {TetrisGameEventMap['piece-spawn']} piece-spawn - `{type, next, held}`. A piece came under control, also from hold.
 * @fires {TetrisGameEventMap['piece-lock']} piece-lock - `{type, cells, spin}`. A piece locked. `spin` is `none`, `mini` or `full`.
 * @fires {TetrisGameEventMap['line-clear']} line-clear - `{count, rows, lines, spin, combo, backToBack, perfect}`. Rows were cleared. `lines` is the game's total.
 * @fires {TetrisGameEventMap['garbage-send']} garbage-send - `{lines}`. In `versus`, an attack was left after cancelling.
 * @fires {TetrisGameEventMap['config-error']} config-error - `{setting, value, message}`. A setting was bad, and its default is in force.
 *
 * @slot ready - Replaces the message of the start screen.
 * @slot paused - Replaces the message of the pause screen.
 * @slot over - Replaces the result and the name field of the game-over screen.
 *
 * @csspart board - The well's grid of locked cells.
 * @csspart cell - One cell. A filled one is also `i`, `j`, `l`, `o`, `s`, `t`, `z` or `garbage`.
 * @csspart piece - A falling piece, made of cells.
 * @csspart ghost - Where the piece would land, made of cells.
 * @csspart hold - The hold panel.
 * @csspart next - The panel of coming pieces.
 * @csspart stats - The panel of score, level and lines.
 * @csspart overlay - The start, pause and game-over screens.
 * @csspart button - Every button.
 * @csspart dialog - The options, top ten and help dialog.
 * @csspart touch-controls - The on-screen pad.
 *
 * @cssprop --tetris-cell-size - The side of a cell. It shrinks if the element's box is too small.
 * @cssprop --tetris-background - The colour of the well and the panels.
 * @cssprop --tetris-grid-color - The colour of the well's grid lines.
 * @cssprop --tetris-text-color - The colour of text.
 * @cssprop --tetris-accent - The colour of main buttons, callouts and the focus ring.
 * @cssprop --tetris-i - The colour of I pieces.
 * @cssprop --tetris-j - The colour of J pieces.
 * @cssprop --tetris-l - The colour of L pieces.
 * @cssprop --tetris-o - The colour of O pieces.
 * @cssprop --tetris-s - The colour of S pieces.
 * @cssprop --tetris-t - The colour of T pieces.
 * @cssprop --tetris-z - The colour of Z pieces.
 * @cssprop --tetris-garbage - The colour of grey cells, and of the wall in the `cubes` skin.
 * @cssprop --tetris-edge-light - The lit edge in the `bevel` and `cubes` skins.
 * @cssprop --tetris-edge-dark - The shaded edge in the `bevel` and `cubes` skins.
 * @cssprop --tetris-radius - The corner radius of panels and buttons.
 */
export class TetrisGame extends LitElement {
  readonly #states = this.attachInternals().states as Set<string> | undefined;
  readonly #cabinet = new Cabinet(this, (status) => this.#showState(status));
  readonly #outranked = takeEarlyProperties(this, this.#cabinet.director.settings);
  #rendered = false;

  static {
    defineAccessors(this.prototype, (element) => element.#cabinet.director.settings);
  }

  /** @ignore */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES, 'id', 'lang'];
  }

  /** `ready`, `playing`, `paused` or `over`. In CSS, `:state(playing)` and so on. */
  get status(): Status {
    return this.#director.session.status;
  }

  /** The score of the game on screen. */
  get score(): number {
    return this.#director.session.game.score;
  }

  /** The level of the game on screen. */
  get level(): number {
    return this.#director.session.game.level;
  }

  /** The lines cleared in the game on screen. */
  get lines(): number {
    return this.#director.session.game.lines;
  }

  /** The top ten of the current set-up: `{name, score, lines, level, duration, date}`. */
  get highScores(): HighScore[] {
    const entries = this.#director.memory.nextTopTen?.read() ?? [];
    return entries.map(({ name, score, lines, level, duration, date }) => ({
      name,
      score,
      lines,
      level,
      duration,
      date,
    }));
  }

  /** A plain copy of the game on screen. */
  snapshot(): Snapshot & { status: Status } {
    const { game, status } = this.#director.session;
    return { ...snapshotOf(game), status };
  }

  /** Starts a new game, and focuses it. */
  start(): void {
    // Columns are measured in the rendered frame.
    for (const { element } of this.#director.link.boards) {
      const game = element as TetrisGame;
      if (game.cols === 'auto' && game.isConnected) game.performUpdate();
    }
    this.#director.start();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.#director.pause();
  }

  /** Resumes a paused game, and focuses it. */
  resume(): void {
    this.#director.resume();
  }

  /** Ends the game in progress, with the reason `stopped`. */
  stop(): void {
    this.#director.session.end('stopped');
  }

  /** One step of an action, now. Returns whether it did anything. */
  perform(action: ElementAction): boolean {
    return this.#controls.perform(requireAction(action, ELEMENT_ACTIONS));
  }

  /** As a key going down. */
  press(action: ElementAction): void {
    this.#controls.press(requireAction(action, ELEMENT_ACTIONS));
  }

  /** As a key coming up. */
  release(action: ElementAction): void {
    this.#controls.release(requireAction(action, ELEMENT_ACTIONS));
  }

  /** Queues incoming lines, for your own network play. */
  addGarbage(lines: number): void {
    this.#director.session.addGarbage(requireLines(lines));
  }

  /** The game in progress as a string, or null if there is none. */
  save(): string | null {
    const { session } = this.#director;
    session.catchUp();
    return session.inProgress && session.source !== 'replay' ? writeSave(session.game) : null;
  }

  /** Continues a saved game, paused. Throws if the save is bad, or contradicts a fixed setting. */
  load(saved: string): void {
    this.#director.load(saved);
  }

  /** Plays a replay back. Throws if it is bad. */
  watch(replay: string): void {
    this.#director.watch(replay);
  }

  /** Empties the top ten of the current set-up. */
  clearHighScores(): void {
    const { memory } = this.#director;
    memory.nextTopTen?.clear();
    memory.refresh();
    this.requestUpdate();
  }

  /** Opens the options, pausing the game. */
  showOptions(): void {
    this.#cabinet.open('options');
  }

  /** Opens the top ten, pausing the game. */
  showScores(): void {
    this.#cabinet.open('scores');
  }

  /** Opens the help, pausing the game. */
  showHelp(): void {
    this.#cabinet.open('help');
  }

  /** @ignore */
  override attributeChangedCallback(
    attribute: string,
    old: string | null,
    value: string | null,
  ): void {
    super.attributeChangedCallback(attribute, old, value);
    const { director } = this.#cabinet;
    const name = settingNamed(attribute);
    if (!name) director.invalidate();
    else if (!this.#outranked.delete(attribute)) director.settings.write(name, value);
  }

  /** @ignore */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#showState(this.#cabinet.director.session.status);
    if (this.isConnected) this.#cabinet.connect();
  }

  /** @ignore */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cabinet.disconnect();
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open', delegatesFocus: true });
  }

  protected override willUpdate(): void {
    this.#cabinet.director.applySettings();
  }

  protected override render(): TemplateResult {
    return this.#cabinet.render();
  }

  protected override updated(): void {
    const first = !this.#rendered;
    this.#rendered = true;
    this.#cabinet.rendered(first);
  }

  /** Every method acts on the settings as they are now, not as they were last rendered. */
  get #director(): Director {
    this.#cabinet.director.applySettings();
    return this.#cabinet.director;
  }

  get #controls(): GameControls {
    this.#cabinet.director.applySettings();
    return this.#cabinet.controls;
  }

  #showState(status: string): void {
    this.#states?.clear();
    this.#states?.add(status);
  }
}
