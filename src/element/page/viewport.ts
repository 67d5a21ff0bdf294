import type { Connection } from '../../kit/tag/connection.js';
import { Controller } from '../controller.js';
import type { Core } from '../core.js';
import { hasFocus } from '../input/scope.js';
import type { Visibility } from './visibility.js';

/** The share of the game and of its buttons that must be on screen. The rest is only padding. */
const WHOLE = 0.98;

/** Sees to it that a person's game runs only while all of it is on screen. */
export class Viewport extends Controller {
  readonly #visibility: Visibility;
  readonly #onResize: () => void;
  #observer: IntersectionObserver | undefined;
  #watched: Element[] = [];
  /**
   * `revealing` lasts from the player's wish to play until the next look. If even that has not
   * shown it all, as in a frame taller than the window, then pausing would only lock them out.
   */
  #sight: 'strict' | 'revealing' | 'as-good-as-it-gets' | 'turning' = 'strict';

  /** `onResize` hears that the window has another width, as after a turn of the phone. */
  constructor(core: Core, visibility: Visibility, onResize: () => void) {
    super(core);
    this.#visibility = visibility;
    this.#onResize = onResize;
    this.session.observe({
      screenChanged: () => {
        this.#sight = 'strict';
        this.#observer?.disconnect();
        this.#watched = [];
      },
    });
  }

  /** Call after the game has begun or gone on. */
  reveal(): void {
    if (!this.#observer) return;
    // Two people's games must both fit.
    this.#sight = this.core.company.seat === null ? 'revealing' : 'strict';
    this.#scroll();
  }

  updated(): void {
    const pieces = this.#isPersonPlaying ? this.#pieces : [];
    if (pieces.length === this.#watched.length) return;
    // A game that is larger than the window has shrunk as it began.
    if (this.#sight === 'revealing') this.#scroll();
    this.#observer?.disconnect();
    for (const piece of pieces) this.#observer?.observe(piece);
    this.#watched = pieces;
  }

  connect({ window, signal, hasLayout }: Connection): void {
    if (!hasLayout) return;
    const look = (entries: IntersectionObserverEntry[]): void => this.#look(entries);
    this.#observer = new window.IntersectionObserver(look, { threshold: WHOLE });
    let width = window.innerWidth;
    const onResize = (): void => {
      // A phone's address bar changes only the height, and does so while the page is scrolled.
      if (window.innerWidth === width) return;
      width = window.innerWidth;
      // The turn may have left half of a paused game, with its Resume button, off the screen.
      if (this.session.status === 'paused' && hasFocus(this.host) && this.#visibility.isSeen) {
        window.requestAnimationFrame(() => this.#scroll());
      }
      this.#sight = 'turning';
      this.#watched = [];
      this.host.requestUpdate();
      this.#onResize();
    };
    window.addEventListener('resize', onResize, { signal });
  }

  disconnect(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  get #isPersonPlaying(): boolean {
    return this.session.status === 'playing' && this.session.source === 'player';
  }

  /** The game and its touch buttons. */
  get #pieces(): Element[] {
    // For a list of selectors, Chromium would look at every cell.
    return ['.game', '.touch-buttons'].flatMap(
      (name) => this.host.shadowRoot?.querySelector(name) ?? [],
    );
  }

  #scroll(): void {
    const { top, bottom } = this.host.getBoundingClientRect();
    // The middle of the window is the least likely place for a page's fixed bars.
    if (top < 0 || bottom > (this.host.ownerDocument.defaultView?.innerHeight ?? 0)) {
      this.host.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    }
    for (const piece of this.#pieces) {
      piece.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    }
  }

  #look(entries: IntersectionObserverEntry[]): void {
    const latest = new Map(entries.map((entry) => [entry.target, entry]));
    const isCut = [...latest.values()].some(
      ({ intersectionRatio, boundingClientRect }) =>
        intersectionRatio < WHOLE && boundingClientRect.height > 0,
    );
    const sight = this.#sight;
    if (sight === 'as-good-as-it-gets' || !this.#isPersonPlaying) return;
    this.#sight = isCut && sight === 'revealing' ? 'as-good-as-it-gets' : 'strict';
    if (!isCut || sight === 'revealing') return;
    this.core.playerLookedAway(this.core.company.offScreen);
    // The player did not scroll away, and needs to see why the game has stopped.
    if (sight === 'turning') this.#scroll();
  }
}
