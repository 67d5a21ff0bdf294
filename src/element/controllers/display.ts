import type { TemplateResult } from 'lit';
import type { GameEvents } from '../../engine/events.js';
import { PAGE } from '../../input/controls.js';
import type { Connection } from '../../input/controls.js';
import { lineage } from '../../input/scope.js';
import { LOCALES } from '../../settings/language.js';
import { askForLayout } from '../../settings/layout.js';
import { isAudible } from '../../settings/table.js';
import type { Picture } from '../../view/picture.js';
import { adoptStyles } from '../../view/styles/adopt.js';
import { STYLES } from '../../view/styles/index.js';
import { View } from '../../view/view.js';
import type { SessionChange } from '../game/events.js';
import { Controller } from './controller.js';
import type { Core } from './controller.js';
import type { Visibility } from './visibility.js';

/** Keeps the view, with its sound, in step with the game. */
export class Display extends Controller {
  readonly #visibility: Visibility;
  readonly #view = new View(this.host, () => this.host.requestUpdate());

  constructor(core: Core, visibility: Visibility) {
    super(core);
    this.#visibility = visibility;
    this.session.observe({
      screenChanged: () => this.host.requestUpdate(),
      heard: (change) => this.#hear(change),
      // The well is drawn at once, so that a key press is on screen in the next frame.
      settled: () => this.host.hasUpdated && this.#drawWell(),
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
    return this.#view.sizing.colsToFill(this.core.settings.values);
  }

  /** Has the start screen made afresh, since stored games or the element's size may be new. */
  layoutChanged(): void {
    this.session.settingsChanged(true);
    this.host.requestUpdate();
  }

  /** Follows a new width with `cols="auto"`. Only a game that nobody is playing can. */
  refill(): void {
    const { settings, opponent, transport } = this.core;
    const { source, inProgress, setup } = this.session.shown;
    if (settings.saved.cols !== 'auto' || opponent?.isBusy) return;
    if (source !== 'bot' || !inProgress) this.layoutChanged();
    else if (this.measureCols() !== setup.cols) transport.start(PAGE);
  }

  render(picture: Picture): TemplateResult {
    return this.#view.render(picture);
  }

  hostUpdated(): void {
    this.#view.rendered();
    this.#drawWell();
  }

  protected override connect({ window, signal, hasLayout }: Connection): void {
    if (!hasLayout) return;
    adoptStyles(this.host.renderRoot as ShadowRoot, window, STYLES);
    this.#view.connect(window, signal);
    const redraw = (): void => this.host.requestUpdate();
    window.document.addEventListener(LOCALES, redraw, { signal });
    void askForLayout().then(() => this.#view.isHelpStale && redraw());
  }

  /** A move changes only the well, and so costs no render. */
  #hear(change: SessionChange): void {
    const { values } = this.core;
    const { speaker } = this.#view;
    if (change.type === 'piece-move' || change.type === 'game-start') return;
    if (change.type !== 'action') this.host.requestUpdate();
    if (change.type === 'status-change') {
      const { status } = change.detail;
      // The last move's callout is still to be shown.
      if (status !== 'over') this.#view.hush();
      if (status === 'paused') speaker.rest();
      if (status === 'playing' && isAudible(values)) speaker.wake();
    } else if (change.type === 'jump') {
      this.#view.forget();
    } else if (
      change.type !== 'tick' &&
      (change.type !== 'level-change' || this.#isRise(change.detail))
    ) {
      this.#view.react(change, values, this.#visibility.prefersStill);
    }
  }

  /** A new game's level may be above the last one's, but that is no rise. */
  #isRise({ level, previous }: GameEvents['level-change']): boolean {
    const { duration, pieces } = this.session.picture.game;
    return level > previous && this.session.status === 'playing' && duration + pieces > 0;
  }

  #drawWell(): void {
    this.#view.draw(this.session.well, this.core.values, this.#visibility.prefersStill);
  }
}
