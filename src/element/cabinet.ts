import type { LitElement, TemplateResult } from 'lit';
import type { Connection } from '../input/controls.js';
import { connectGamepads } from '../input/gamepad.js';
import { Keyboard } from '../input/keyboard.js';
import { Touch } from '../input/touch.js';
import { isAudible, isDecoration } from '../settings/table.js';
import { Dialogs } from '../view/dialogs/dialogs.js';
import type { Commands, Model, Panel } from '../view/model.js';
import { adoptStyles } from '../view/styles/index.js';
import { learnKeyboardLayout, Texts } from '../view/texts.js';
import { View } from '../view/view.js';
import { Attention, ignoreFocus } from './attention.js';
import { GameControls } from './controls.js';
import { Director } from './director.js';
import { batch, reportProblem } from './events.js';
import { SelfStart } from './self-start.js';
import type { SessionChange } from './session.js';

const REPLAY_SPEEDS = [1, 2, 4, 8, 0.5];

/** Wires one element's devices, game and view together. */
export class Cabinet {
  readonly director: Director;
  readonly controls: GameControls;
  readonly #host: LitElement;
  readonly #view: View;
  readonly #dialogs: Dialogs;
  readonly #keyboard: Keyboard;
  readonly #touch: Touch;
  readonly #attention: Attention;
  readonly #selfStart: SelfStart;
  readonly #showState: (status: string) => void;
  #connection: AbortController | undefined;
  #wantsFocus = false;
  /** What Lit last drew of the game. A move that leaves it alone costs no render. */
  #drawnState = '';

  constructor(host: LitElement, showState: (status: string) => void) {
    const redraw = (): void => host.requestUpdate();
    this.#host = host;
    this.#showState = showState;
    this.#view = new View(host, redraw);
    const director: Director = (this.director = new Director(host, {
      hear: (change): void => this.#hear(change),
      settled: (): void => this.#draw(),
      settingsChanged: redraw,
      measureCols: (): number => this.#view.sizing.colsToFill(director.settings.values),
      focus: (): void => this.#focus(),
    }));
    const controls = (this.controls = new GameControls(director, () => this.#attention.seen));
    this.#keyboard = new Keyboard(controls);
    this.#touch = new Touch(controls, () => this.#view.well.cellSize);
    this.#attention = new Attention(controls, {
      sightChanged: (): void => {
        this.#dialogs.closeIfHidden();
        this.#selfStart.sightChanged();
      },
      left: (): void => this.#selfStart.playerLeft(),
    });
    this.#selfStart = new SelfStart(director, this.#attention);
    this.#dialogs = new Dialogs({
      settings: director.settings,
      redraw,
      saveChoices: (before): void => director.memory.saveChoices(before),
    });
  }

  connect(): void {
    const host = this.#host;
    const window = host.ownerDocument.defaultView;
    if (!window) return;
    this.#connection = new window.AbortController();
    const connection: Connection = { window, signal: this.#connection.signal };
    adoptStyles(host.renderRoot as ShadowRoot, window);
    this.#view.connect(window, connection.signal);
    this.#attention.connect(connection);
    this.director.connect(connection);
    this.#keyboard.connect(connection);
    this.#touch.connect(connection);
    connectGamepads(this.controls, connection);
    host.ownerDocument.addEventListener('DOMContentLoaded', () => host.requestUpdate(), connection);
    void learnKeyboardLayout().then(() => host.requestUpdate());
  }

  disconnect(): void {
    batch(() => {
      this.#dialogs.close();
      this.#connection?.abort();
    });
  }

  open(panel: Panel): void {
    this.director.applySettings();
    // Decoration has no screen to be resumed from.
    if (!isDecoration(this.director.values)) this.director.pause();
    this.director.memory.refresh();
    this.#dialogs.open(panel, panel === 'options' && this.#view.sizing.isResizable());
  }

  render(): TemplateResult {
    const { session, settings, values, memory, replay } = this.director;
    const { game, status, source, beat, replaySpeed } = session;
    const { topTen, entries, newEntry } = memory;
    const model: Model = {
      game,
      status,
      source,
      beat,
      replaySpeed,
      settings,
      values,
      texts: new Texts(values.strings, this.#host),
      hasReplay: replay !== null,
      canGo: this.controls.canGo,
      ranking: topTen ? { entries, newEntry, byTime: topTen.byTime } : null,
      commands: this.#commands,
    };
    return this.#view.render(model, this.#dialogs.render(model));
  }

  rendered(first: boolean): void {
    const { director } = this;
    const host = this.#host;
    this.#view.rendered(director.session.game, director.values);
    this.#view.draw(director.session.game, director.values, this.#attention.reducedMotion);
    this.#dialogs.show(host.renderRoot);
    if (first) director.rendered();
    if (this.#wantsFocus) this.#focus();
    this.#selfStart.review();
    // While the page is still being parsed, the script that listens may be yet to come.
    if (!host.isConnected || host.ownerDocument.readyState === 'loading') return;
    for (const problem of director.settings.takeProblems()) reportProblem(host, problem);
  }

  readonly #commands: Commands = {
    start: () => {
      this.#view.focus();
      this.director.start(true);
      this.#host.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    },
    resume: () => {
      this.#view.focus();
      this.director.resume();
    },
    togglePause: () => {
      this.#view.focus();
      this.controls.perform('pause');
    },
    toggleMute: () => {
      const { settings, memory, session } = this.director;
      const before = settings.choices;
      settings.choose('muted', !settings.values.muted);
      memory.saveChoices(before);
      if (session.status === 'playing') this.#view.focus();
    },
    watch: () => this.director.watch(this.director.replay ?? ''),
    changeReplaySpeed: () => {
      const { session } = this.director;
      session.catchUp();
      session.replaySpeed =
        REPLAY_SPEEDS[(REPLAY_SPEEDS.indexOf(session.replaySpeed) + 1) % REPLAY_SPEEDS.length];
      session.catchUp();
      this.#host.requestUpdate();
    },
    rename: (name) => this.director.memory.rename(name),
    open: (panel) => this.open(panel),
  };

  /** Before the first render there is nothing to focus, so the wish is kept. */
  #focus(): void {
    this.#wantsFocus = !this.#host.hasUpdated && this.director.session.status === 'playing';
    if (this.director.session.status === 'playing') this.#view.focus();
  }

  #hear(change: SessionChange): void {
    const { session, values, link } = this.director;
    if (change.type === 'status-change') {
      const { status } = change.detail;
      this.#showState(status);
      this.#view.hush();
      if (status === 'over') this.#keyboard.guard(session.clock.now);
      if (status === 'paused') this.#view.speaker.rest();
      if (status === 'playing') {
        // Closing a panel hands focus back to wherever it was before.
        ignoreFocus(this.#dialogs.close);
        this.#attention.lookAgain();
        if (isAudible(values)) this.#view.speaker.wake();
      }
      (link.partner?.element as LitElement | undefined)?.requestUpdate();
    } else if (
      change.type !== 'level-change' ||
      (session.status === 'playing' && session.game.time + session.game.pieces > 0)
    ) {
      this.#view.react(change, values, this.#attention.reducedMotion);
    }
    if (change.type !== 'action') this.#host.requestUpdate();
  }

  /** The well is drawn at once, so that a key press is on screen in the next frame. */
  #draw(): void {
    const {
      session: { game, beat },
      values,
    } = this.director;
    if (this.#host.hasUpdated) this.#view.draw(game, values, this.#attention.reducedMotion);
    const state = `${game.id} ${beat} ${game.incoming.length} ${game.mode.race && Math.floor(game.elapsed / 100)}`;
    if (state !== this.#drawnState) this.#host.requestUpdate();
    this.#drawnState = state;
  }
}
