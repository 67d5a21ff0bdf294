import type { Connection, Controls } from '../input/controls.js';
import { BUTTON, hasFocus, matches } from '../input/scope.js';

export interface AttentionObserver {
  /** The game has come into sight or gone out of it, or the wish for reduced motion has changed. */
  sightChanged(): void;
  /** The player's hands or eyes are elsewhere. */
  left(): void;
}

/** Watches whether anyone can see the game, and whether the player is still with it. */
export class Attention {
  seen = false;
  reducedMotion = false;
  readonly #controls: Controls;
  readonly #observer: AttentionObserver;

  constructor(controls: Controls, observer: AttentionObserver) {
    this.#controls = controls;
    this.#observer = observer;
  }

  connect(connection: Connection): void {
    this.#watchSight(connection);
    this.#watchFocus(connection);
  }

  #watchSight({ window, signal }: Connection): void {
    const { document } = window;
    const motion = window.matchMedia('(prefers-reduced-motion: reduce)');
    let onScreen = false;
    const update = (): void => {
      this.seen = onScreen && !document.hidden && !signal.aborted;
      this.reducedMotion = motion.matches;
      this.#observer.sightChanged();
    };
    const observer = new window.IntersectionObserver((entries) => {
      onScreen = entries[entries.length - 1].isIntersecting;
      update();
    });
    observer.observe(this.#controls.element);
    document.addEventListener('visibilitychange', update, { signal });
    motion.addEventListener('change', update, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      update();
    });
  }

  #watchFocus({ window, signal }: Connection): void {
    const controls = this.#controls;
    const options = { signal, capture: true };
    const isButton = (event: Event): boolean =>
      event.composedPath().some((node) => matches(node, BUTTON));
    // A button pressed by a pointer may be the page's own control for this game.
    let buttonPressed = false;
    const focusMoved = (excused: boolean): void => {
      if (!excused && controls.values.keyScope === 'focus') this.#observer.left();
    };

    window.addEventListener('pointerdown', (event) => (buttonPressed = isButton(event)), options);
    window.addEventListener('keydown', () => (buttonPressed = false), options);
    window.addEventListener(
      'focusin',
      (event) => focusMoved(hasFocus(controls) || (buttonPressed && isButton(event))),
      options,
    );
    controls.element.addEventListener(
      'focusout',
      ({ relatedTarget }) => {
        const stays = [controls.element, controls.partner].some((game) =>
          game?.contains(relatedTarget as Node | null),
        );
        focusMoved(stays || buttonPressed);
      },
      { signal },
    );
    window.addEventListener('blur', () => this.#observer.left(), { signal });
    window.addEventListener('pagehide', () => this.#observer.left(), { signal });
  }
}
