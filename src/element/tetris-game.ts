import type { TemplateResult } from 'lit';
import { requireAction } from '../engine/actions.js';
import { isBlank } from '../engine/options/parsers.js';
import type { Given } from '../engine/options/resolve.js';
import type { GameOptions, GameSetting } from '../engine/options/setup.js';
import { requireLines } from '../engine/play/inputs.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Connection } from '../kit/tag/connection.js';
import type { Judgement } from '../kit/tag/settings.js';
import { Tag } from '../kit/tag/tag.js';
import { assemble } from './assemble.js';
import type { Assembly } from './assemble.js';
import type { FeatureMembers } from './contributions.js';
import { Core } from './core.js';
import type { Edition } from './edition.js';
import { Invokers } from './page/invokers.js';
import { HELP } from './screens/dialog-panels.js';
import type { Status, TetrisGameEventMap } from './session/events.js';
import { PAGE } from './session/origin.js';
import { ELEMENT_ACTIONS, isQuestion } from './settings/key-map.js';
import type { ElementAction } from './settings/key-map.js';
import { parseOwnSetup } from './settings/own-setup.js';
import type { SettingProperties } from './settings/properties.js';
import type { SettingName, Table, Values } from './settings/table.js';
import { commandsFor } from './view/commands.js';
import { pictureOf } from './view/picture-of.js';

/** Listeners that keep changing the settings in answer to each other get this many turns. */
const MOST_PASSES = 100;

interface StartOptions {
  countdown?: boolean;
  setup?: { [Name in GameSetting]?: GameOptions[Name] | null } | null;
}

/** Each takes what its property takes. */
type LentSettings = Given<SettingProperties>;

export interface TetrisGame extends SettingProperties, FeatureMembers {}

/**
 * A complete falling-block game.
 *
 * @tagname tetris-game
 *
 * @fires {TetrisGameEventMap['score-change']} score-change - `{score, previous, delta}`. The score
 *   changed, also by a new or loaded game.
 * @fires {TetrisGameEventMap['level-change']} level-change - `{level, previous}`. The level
 *   changed, also by a new or loaded game.
 * @fires {TetrisGameEventMap['game-over']} game-over - `{score, level, lines, pieces, duration,
 *   reason, replay, stats}`. `duration` is in ms.
 *   `reason` is `top-out`, `goal`, `time-up`, `out-of-pieces`, `won` or
 *   `stopped`. Once for each end, so again after an undo; not when `start()` replaces it, nor for a
 *   watched replay.
 * @fires {TetrisGameEventMap['status-change']} status-change - `{status, previous}`. The status
 *   changed, or a game was started or loaded.
 * @fires {TetrisGameEventMap['game-start']} game-start - `{setup}`. A new game began; not a resume,
 *   load or replay. It follows `status-change`.
 * @fires {TetrisGameEventMap['piece-spawn']} piece-spawn - `{type, next, held}`. A piece came under
 *   control, also from hold.
 * @fires {TetrisGameEventMap['piece-move']} piece-move - `{type, cells, action}`. The steered piece
 *   shifted, turned or fell. `action` may be `gravity`. At most one for each input or wake-up, and
 *   none for a hard drop, which is a lock.
 * @fires {TetrisGameEventMap['piece-lock']} piece-lock - `{type, cells, spin, fewest}`. A piece
 *   locked. `spin` is `none`, `mini` or `full`. After a finesse fault `fewest` is the shortest presses,
 *   as `[{action, toWall}]`, and otherwise null.
 * @fires {TetrisGameEventMap['line-clear']} line-clear - `{count, rows, lines, spin, combo,
 *   backToBack, perfect}`. Rows were cleared. `lines` is the game's total.
 * @fires {TetrisGameEventMap['garbage-send']} garbage-send - `{lines}`. In `versus`, an attack was
 *   left after cancelling.
 * @fires {TetrisGameEventMap['sound-cue']} sound-cue - `{name, count, volume}`. A sound is about
 *   to play. `preventDefault()` keeps it from playing, so that you can play your own.
 * @fires {TetrisGameEventMap['settings-change']} settings-change - `{settings}`. The properties of
 *   these names have new values, whoever changed them. Once for each update.
 * @fires {TetrisGameEventMap['records-change']} records-change - `{}`. `highScores`, `history` or
 *   `solved` has changed: by a result, a typed name, another set-up or another tab, or by
 *   being read from storage as the game arrives.
 * @fires {TetrisGameEventMap['config-error']} config-error - `{setting, value, message}`. A setting
 *   was bad, and its default is in force.
 *
 * @slot ready - Replaces the message of the start screen.
 * @slot paused - Replaces the message of the pause screen.
 * @slot over - Replaces the result and the name on the game-over screen.
 * @slot ready-screen - Replaces the whole start screen, with its card, buttons and picture.
 * @slot paused-screen - Replaces the whole pause screen.
 * @slot over-screen - Replaces the whole game-over screen.
 *
 * @csspart board - The well's grid of locked cells.
 * @csspart cell - One cell. A filled one is also `filled`, and `i`, `j`, `l`, `o`, `s`, `t`, `z` or
 *   `garbage`.
 * @csspart piece - A falling piece, made of cells.
 * @csspart ghost - Where the piece would land, made of cells.
 * @csspart marks - The grid of outlines that `marks` or `target` gives.
 * @csspart hold - The hold panel.
 * @csspart next - The panel of coming pieces.
 * @csspart stats - The panel of score, level and lines.
 * @csspart overlay - The start, pause and game-over screens.
 * @csspart card - The box on each of those screens.
 * @csspart poster - The picture on the start screen.
 * @csspart button - Every button. Some are also `start`, `resume`, `pause`, `restart`, `options`,
 *   `scores`, `help`, `replay`, `mute` or `fullscreen`.
 * @csspart dialog - The dialog for options, top ten, help and modes.
 * @csspart touch-controls - The touch buttons. Each is a `button`, and `touch-left`, `touch-right`,
 *   `touch-soft-drop`, `touch-hard-drop`, `touch-rotate-left`, `touch-rotate-right`,
 *   `touch-rotate-180` or `touch-hold`.
 * @csspart callout - The words for a clear, a spin or a new level.
 * @csspart countdown - The number before a race.
 * @csspart effects - The layer of shards, rings and other light.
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
export class TetrisGame extends Tag<Values, TetrisGameEventMap> {
  /** @ignore */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** @ignore */
  static formAssociated = true;

  private static edition: Edition;

  readonly #assembly = this.#assemble();
  readonly #core = this.#assembly.core;
  readonly #session = this.#core.session;
  readonly #commands = commandsFor(this.#assembly);
  #isNew = true;
  #isUpdating = false;

  constructor() {
    super();
    new Invokers(this.#core, this.#commands.start);
  }

  /** @internal Gives a subclass its features. */
  protected static use(edition: Edition): void {
    const rows = Object.entries(edition.table).filter(([, { kind }]) => kind !== 'player');
    this.edition = edition;
    this.declare<Values>({ settings: Object.fromEntries(rows) as Table, styles: edition.styles });
  }

  /** @ignore */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** `ready`, `playing`, `paused` or `over`. In CSS, `:state(playing)` and so on. */
  get status(): Status {
    return this.#session.upcoming.status;
  }

  /** The score of the game on screen. */
  get score(): number {
    return this.#session.upcoming.score;
  }

  /** The level of the game on screen. */
  get level(): number {
    return this.#session.upcoming.level;
  }

  /** The lines cleared in the game on screen. */
  get lines(): number {
    return this.#session.upcoming.lines;
  }

  /**
   * What a form submits: the replay of the best game that a person has finished in the page's own
   * set-up, since the page loaded or the form was reset. Null before that.
   */
  get value(): string | null {
    return this.#assembly.form.value;
  }

  /** The form that it is a control of. */
  get form(): HTMLFormElement | null {
    return this.#core.internals?.form ?? null;
  }

  /** Why the form cannot be submitted yet, in the page's language. Empty if it can. */
  get validationMessage(): string {
    return this.#core.internals?.validationMessage ?? '';
  }

  /** A plain copy of the game on screen. */
  snapshot(): Snapshot & { status: Status } {
    return { ...this.#session.upcomingSnapshot(), status: this.status };
  }

  /**
   * Starts a new game, and focuses it. `{countdown: true}` counts three beats first. `{setup}`
   * plays it with those game settings, or that position, over the page's, changes no setting, and
   * throws if one is bad.
   */
  start(options?: StartOptions | Event): void {
    const { countdown, setup } = (options ?? {}) as StartOptions;
    const ownSetup = isBlank(setup) ? undefined : parseOwnSetup(setup, this.#core.settings.page);
    this.#core.start(PAGE, { countdown: countdown === true, ownSetup });
  }

  /**
   * Lays settings on the game without touching the page's, and returns a function that takes them
   * back. They win over the player's choices, and over the page's with `{force: true}`.
   */
  lend(settings: LentSettings, options?: { force?: boolean }): () => void {
    return this.#core.settings.lend(settings, options?.force === true);
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.#core.party.pause(PAGE);
  }

  /** Resumes a paused game, and focuses it. */
  resume(): void {
    this.#core.party.resume(PAGE);
  }

  /** Ends the game in progress, with the reason `won` if that is given, and otherwise `stopped`. */
  stop(reason?: 'won' | 'stopped' | Event): void {
    this.#session.stop(reason === 'won' ? 'won' : 'stopped');
  }

  /** One step of an action, now. Returns whether it did anything. */
  perform(action: ElementAction): boolean {
    return this.#assembly.input.perform(requireAction(action, ELEMENT_ACTIONS), PAGE);
  }

  /** As a key going down. */
  press(action: ElementAction): void {
    this.#assembly.input.press(requireAction(action, ELEMENT_ACTIONS), PAGE);
  }

  /** As a key coming up. */
  release(action: ElementAction): void {
    this.#assembly.input.release(requireAction(action, ELEMENT_ACTIONS), PAGE);
  }

  /** Queues incoming lines, for your own network play. */
  addGarbage(lines: number): void {
    this.#session.addGarbage(requireLines(lines));
  }

  /** The game in progress as a string, or null if there is none. */
  save(): string | null {
    return this.#session.saveForPage();
  }

  /** Continues a saved game, paused. Throws if the save is bad, or contradicts a fixed setting. */
  load(saved: string): void {
    this.#session.load(saved);
  }

  /** Opens the help, pausing the game. */
  showHelp(): void {
    this.#core.dialogs.open(HELP);
  }

  /** @internal */
  protected formResetCallback(): void {
    this.#assembly.form.reset();
  }

  /** @internal */
  protected formDisabledCallback(isDisabled: boolean): void {
    this.#core.isDisabledByForm = isDisabled;
    this.requestUpdate();
  }

  /** @internal Undefined if none of the game's features has it. */
  protected featureMember(name: keyof FeatureMembers): unknown {
    return this.#core.member(name);
  }

  /** @internal */
  protected override get judged(): Judgement<Values> {
    const { values, page } = this.#core.settings;
    return { values, problems: page.problems };
  }

  /** @internal */
  protected override readSetting(name: SettingName): unknown {
    if (name === 'strings') return this.#core.texts.words;
    if (name !== 'keyMap' || this.#core.narrator) return super.readSetting(name);
    // A page that lists the keys must not find actions that the game does not have just now.
    return Object.fromEntries(
      Object.entries(this.judged.values.keyMap).filter(([action]) => !isQuestion(action)),
    );
  }

  /** @internal */
  protected override settingsChanged(name?: SettingName): void {
    this.#core.settings.invalidate();
    const { form } = this.#assembly;
    if (name === 'name' || name === 'disabled') form.reflect(name);
    // A script may submit the form before the next update.
    if (this.hasUpdated && (form.isInUse || name === 'name' || name === 'required')) {
      form.tell();
    }
  }

  /** @internal */
  protected override connect(connection: Connection): void {
    this.#core.isConnected = true;
    for (const controller of this.#core.controllers) controller.connect?.(connection);
    if (this.hasUpdated) this.#assembly.display.layoutChanged();
  }

  /** @internal */
  protected override connectRoot(root: HTMLElement, connection: Connection): void {
    this.#assembly.display.connectRoot(root, connection);
  }

  /** @internal */
  protected override disconnect(): void {
    this.#core.isConnected = false;
    for (const controller of this.#core.controllers) controller.disconnect?.();
  }

  /** Settings apply just before the update, so that whatever their listeners do is drawn by it. */
  protected override scheduleUpdate(): void {
    if (!this.hasUpdated) this.#assembly.display.layoutChanged();
    for (let pass = 0; pass < MOST_PASSES && this.#session.applySettings(); pass++);
    this.performUpdate();
  }

  protected override willUpdate(): void {
    this.#isUpdating = true;
    this.#assembly.focus.willUpdate();
  }

  protected override render(): TemplateResult {
    return this.#assembly.display.render(pictureOf(this.#assembly, this.#commands));
  }

  protected override updated(): void {
    for (const controller of this.#core.controllers) controller.updated?.();
    super.updated();
    if (this.#isNew && this.cols === 'auto') this.#assembly.display.layoutChanged();
    this.#isNew = this.#isUpdating = false;
  }

  #assemble(): Assembly {
    const { features, table, english } = (this.constructor as typeof TetrisGame).edition;
    const render = (): void => void (this.#isUpdating || this.performUpdate());
    const host = { element: this, messenger: this.messenger, written: this.written, render };
    return assemble(new Core(host, table, english), features);
  }
}
