import type { Connection } from '../../kit/tag/connection.js';
import { Controller } from '../controller.js';
import type { Core } from '../core.js';
import { PAGE } from '../session/origin.js';

const isInvisible = (element: Element): boolean =>
  /hidden|collapse/.test(
    element.ownerDocument.defaultView?.getComputedStyle(element).visibility ?? '',
  );

export const isDisplayed = (element: Element): boolean =>
  (element.checkVisibility?.() ?? element.getClientRects().length > 0) && !isInvisible(element);

/** Watches whether anyone can see the game, and whether they want to see it move. */
export class Visibility extends Controller {
  readonly #listeners: (() => void)[] = [];
  #observer: IntersectionObserver | undefined;
  /** Held, or the browser may collect it with its listener. */
  #motion: MediaQueryList | undefined;
  /** Asking the query at every move would have it worked out again. */
  #prefersStill = true;
  #isOnScreen = false;

  constructor(core: Core) {
    super(core);
    this.session.observe({
      heard: (change) => {
        if (change.type === 'status-change' && change.detail.status === 'playing') {
          this.#lookAgain();
        }
      },
    });
  }

  get isSeen(): boolean {
    const fillsScreen = this.host.shadowRoot?.querySelector('.shell[open]');
    const isShown = this.#isOnScreen || Boolean(fillsScreen && isDisplayed(this.host));
    return isShown && !this.host.ownerDocument.hidden;
  }

  get prefersStill(): boolean {
    return this.#prefersStill;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  connect({ window, signal, hasLayout }: Connection): void {
    this.#isOnScreen = !hasLayout;
    if (!hasLayout) return;
    this.#observer = new window.IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting && !isInvisible(this.host);
      this.#report();
    });
    this.#observer.observe(this.host);
    // No observer reports `visibility`, but the sizer inherits it, and has a transition for it.
    const onTransition = (event: Event): void => {
      if ((event as TransitionEvent).propertyName === 'visibility') this.#observeAfresh();
    };
    this.host.shadowRoot?.addEventListener('transitionend', onTransition, { signal });
    this.#motion = window.matchMedia('(prefers-reduced-motion: reduce)');
    this.#prefersStill = this.#motion.matches;
    const onMotion = ({ matches }: MediaQueryListEvent): void => {
      this.#prefersStill = matches;
      this.#report();
    };
    this.#motion.addEventListener('change', onMotion, { signal });
    window.document.addEventListener('visibilitychange', this.#report, { signal });
  }

  disconnect(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#isOnScreen = false;
    this.#report();
    // Off the page even a game stops that runs on out of sight.
    this.core.party.pause(PAGE);
  }

  readonly #report = (): void => {
    const isScrolledAway = this.core.isConnected && !this.host.ownerDocument.hidden;
    if (!this.isSeen && isScrolledAway) this.core.playerLookedAway(this.core.company.offScreen);
    else if (!this.isSeen) this.core.playerLeft();
    for (const listener of this.#listeners) listener();
  };

  /** A new observation brings one report. */
  #observeAfresh(): void {
    this.#observer?.disconnect();
    this.#observer?.observe(this.host);
  }

  /** Reports soon on a game that has begun out of sight. By then the page may have shown it. */
  #lookAgain(): void {
    if (this.isSeen || !this.#observer) return;
    this.#observeAfresh();
    // A hidden tab gets no observations.
    if (this.host.ownerDocument.hidden) queueMicrotask(this.#report);
  }
}
