import type { LitElement } from 'lit';
import { focusPath, isTyping } from '../../input/scope.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';
import type { Dialogs } from './dialogs.js';
import type { Match } from './opponent.js';
import type { Visibility } from './visibility.js';

/** How long the bot's result stays on screen. */
const REST = 2000;

interface Parts {
  session: Session;
  match: Match;
  visibility: Visibility;
  dialogs: Dialogs;
}

/** Starts the games that start by themselves, and runs the bot only while it can be seen. */
export class Autoplay extends Controller {
  readonly #parts: Parts;
  #hasAutostarted = false;
  /** Whether the bot's game is paused only because it cannot be seen. */
  #isWaiting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement, parts: Parts) {
    super(host);
    this.#parts = parts;
    parts.visibility.onChange(() => this.#review());
  }

  hostUpdated(): void {
    this.#review();
  }

  #review(): void {
    const { session, match, visibility } = this.#parts;
    const { autoplay, autostart } = session.plan.values;
    if (!autoplay || !this.#restsBetweenGames) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
    if (autoplay) return this.#reviewBot();
    if (!autostart || this.#hasAutostarted || !visibility.isSeen) return;
    this.#hasAutostarted = true;
    if (session.status === 'ready' && !isTyping(focusPath(this.host.ownerDocument))) {
      match.start(false);
    }
  }

  /** A new game would close a dialog that someone has open, and undo their options. */
  get #restsBetweenGames(): boolean {
    const { session, match, visibility, dialogs } = this.#parts;
    return (
      visibility.isSeen &&
      session.status === 'over' &&
      session.game.reason !== 'stopped' &&
      !match.opponentIsInProgress &&
      !dialogs.isOpen
    );
  }

  #reviewBot(): void {
    const { session, match, visibility } = this.#parts;
    if (match.opponentIsPlaying) return;
    if (session.status !== 'paused') this.#isWaiting = false;

    if (!visibility.isSeen || (visibility.prefersStill && session.plan.values.bare)) {
      this.#isWaiting ||= session.status === 'playing' && session.source === 'bot';
      if (this.#isWaiting) session.pause();
    } else if (this.#isWaiting) {
      session.resume();
    } else if (match.opponentIsPerson) {
      return;
    } else if (session.status === 'ready') {
      match.start(false);
    } else if (this.#restsBetweenGames) {
      this.#timer ??= setTimeout(() => match.start(false), REST);
    }
  }
}
