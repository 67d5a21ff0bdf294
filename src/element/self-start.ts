import { focusPath, isTyping } from '../input/scope.js';
import type { Attention } from './attention.js';
import type { Director } from './director.js';

/** How long the bot's result stays on screen. */
const REST = 2000;

/** Starts, pauses and resumes games as they come into sight and leave it. */
export class SelfStart {
  readonly #director: Director;
  readonly #attention: Attention;
  #autostartSpent = false;
  /** Whether the bot's game is paused only because it cannot be seen. */
  #waiting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(director: Director, attention: Attention) {
    this.#director = director;
    this.#attention = attention;
  }

  sightChanged(): void {
    if (!this.#attention.seen) this.playerLeft();
    this.review();
  }

  playerLeft(): void {
    const { session } = this.#director;
    if (session.source !== 'bot' && session.status === 'playing') this.#director.pause();
  }

  /** Call after anything that may bear on it: sight, settings or status. */
  review(): void {
    const director = this.#director;
    const { autoplay, autostart } = director.settings.values;
    if (!autoplay || !this.#restsBetweenGames) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
    if (autoplay) return this.#reviewBot();
    if (!autostart || this.#autostartSpent || !this.#attention.seen) return;
    this.#autostartSpent = true;
    if (
      director.session.status === 'ready' &&
      !isTyping(focusPath(director.element.ownerDocument))
    ) {
      director.start();
    }
  }

  /** A new game would close a dialog that someone has open, and undo their options. */
  get #restsBetweenGames(): boolean {
    const { session, link, element } = this.#director;
    return (
      this.#attention.seen &&
      session.status === 'over' &&
      session.game.reason !== 'stopped' &&
      !link.partner?.session.inProgress &&
      !element.shadowRoot?.querySelector('dialog')
    );
  }

  #reviewBot(): void {
    const director = this.#director;
    const { session, settings, link } = director;
    const { seen, reducedMotion } = this.#attention;
    const person =
      link.partner?.settings.values.autoplay === false ? link.partner.session : undefined;
    if (person?.inProgress) return;
    if (session.status !== 'paused') this.#waiting = false;

    if (!seen || (reducedMotion && settings.values.bare)) {
      this.#waiting ||= session.status === 'playing' && session.source === 'bot';
      if (this.#waiting) session.pause();
    } else if (this.#waiting) {
      session.resume();
    } else if (!person && session.status === 'ready') {
      director.start();
    } else if (!person && this.#restsBetweenGames) {
      this.#timer ??= setTimeout(() => director.start(), REST);
    }
  }
}
