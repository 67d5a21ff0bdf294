import type { LitElement, TemplateResult } from 'lit';
import { showsClock } from '../../engine/snapshot.js';
import type { Connection } from '../../input/controls.js';
import { lineage } from '../../input/scope.js';
import { LOCALES } from '../../settings/language.js';
import { askForLayout } from '../../settings/layout.js';
import type { Settings } from '../../settings/settings.js';
import { isAudible } from '../../settings/table.js';
import type { Values } from '../../settings/table.js';
import type { Model } from '../../view/model.js';
import { adoptStyles } from '../../view/styles/adopt.js';
import { STYLES } from '../../view/styles/index.js';
import { View } from '../../view/view.js';
import type { SessionChange } from '../game/events.js';
import type { Round } from '../game/round.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';
import type { Visibility } from './visibility.js';

interface Parts {
  settings: Settings;
  session: Session;
  visibility: Visibility;
}

/** Keeps the view, with its sound, in step with the game. */
export class Display extends Controller {
  readonly #parts: Parts;
  readonly #view: View;
  /** What Lit last drew of the game. A move that leaves it alone costs no render. */
  #drawnState = '';

  constructor(host: LitElement, parts: Parts) {
    super(host);
    this.#parts = parts;
    this.#view = new View(host, () => host.requestUpdate());
    parts.session.observe({
      screenChanged: () => host.requestUpdate(),
      heard: (change, round) => this.#hear(change, round),
      settled: () => this.#draw(),
    });
  }

  get cellSize(): number {
    return this.#view.well.cellSize;
  }

  /** Whether the player's choice of size would have an effect. */
  get isResizable(): boolean {
    return this.#view.sizing.isResizable(lineage(this.host) as Element[]);
  }

  measureCols(): number {
    return this.#view.sizing.colsToFill(this.#parts.settings.values);
  }

  render(model: Model): TemplateResult {
    return this.#view.render(model);
  }

  hostUpdated(): void {
    this.#view.rendered();
    this.#view.draw(this.#parts.session.game, this.#values, this.#parts.visibility.prefersStill);
  }

  protected override connect({ window, signal, hasLayout }: Connection): void {
    if (!hasLayout) return;
    adoptStyles(this.host.renderRoot as ShadowRoot, window, STYLES);
    this.#view.connect(window, signal);
    const redraw = (): void => this.host.requestUpdate();
    window.document.addEventListener(LOCALES, redraw, { signal });
    void askForLayout().then(() => this.#view.isHelpStale && redraw());
  }

  get #values(): Values {
    return this.#parts.settings.valuesIn(this.#parts.session.game.setup);
  }

  #hear(change: SessionChange, { game }: Round): void {
    const { session, visibility } = this.#parts;
    const { speaker } = this.#view;
    if (change.type === 'piece-move' || change.type === 'game-start') return;
    if (change.type !== 'action') this.host.requestUpdate();
    if (change.type === 'status-change') {
      const { status } = change.detail;
      // The last move's callout is still to be shown.
      if (status !== 'over') this.#view.hush();
      if (status === 'paused') speaker.rest();
      if (status === 'playing' && isAudible(this.#values)) speaker.wake();
      return;
    }
    // Another game's level is no rise in level.
    const isRise = session.status === 'playing' && game.time + game.pieces > 0;
    if (change.type === 'level-change' && !isRise) return;
    this.#view.react(change, this.#values, visibility.prefersStill);
  }

  /** The well is drawn at once, so that a key press is on screen in the next frame. */
  #draw(): void {
    const { session, visibility } = this.#parts;
    const { game, beat, replayPilot } = session.screen.round;
    if (this.host.hasUpdated) this.#view.draw(game, this.#values, visibility.prefersStill);
    const tenths = showsClock(game) && Math.floor(game.elapsed / 100);
    const state = `${beat} ${game.incomingLines} ${tenths} ${replayPilot && `${replayPilot.speed} ${game.dealt} ${game.pieces} ${game.held} ${Math.floor(game.elapsed / 500)}`}`;
    if (state !== this.#drawnState) this.host.requestUpdate();
    this.#drawnState = state;
  }
}
