import type { Connection, Controls } from '../input/controls.js';
import { BUTTON, hasFocus, lineage, matches } from '../input/scope.js';

export interface AttentionObserver {
  /** The game has come into sight or gone out of it, or the wish for reduced motion has changed. */
  sightChanged(): void;
  /** The player's hands or eyes are elsewhere. */
  left(): void;
}

let ignoring = false;

/** For work that moves focus in passing, which is no sign that the player has left. */
export function ignoreFocus(work: () => void): void {
  ignoring = true;
  work();
  ignoring = false;
}

/** Watches whether anyone can see the game, and whether the player is still with it. */
export class Attention {
  seen = false;
  reducedMotion = false;
  readonly #controls: Controls;
  readonly #observer: AttentionObserver;
  #lookAgain: (() => void) | undefined;

  constructor(controls: Controls, observer: AttentionObserver) {
    this.#controls = controls;
    this.#observer = observer;
  }

  connect(connection: Connection): void {
    this.#watchSight(connection);
    this.#watchFocus(connection);
  }

  /** Reports on a game that is out of sight, soon. By then the page may have shown it. */
  lookAgain(): void {
    if (!this.seen) this.#lookAgain?.();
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
    this.#lookAgain = (): void => {
      observer.disconnect();
      observer.observe(this.#controls.element);
      // A hidden tab gets no observations.
      if (document.hidden) queueMicrotask(update);
    };
    document.addEventListener('visibilitychange', update, { signal });
    motion.addEventListener('change', update, { signal });
    signal.addEventListener('abort', () => {
      this.#lookAgain = undefined;
      observer.disconnect();
      update();
    });
  }

  #watchFocus({ window, signal }: Connection): void {
    const controls = this.#controls;
    // A button pressed by a pointer may be the page's own control for this game. Focus goes to it
    // or, in Safari, to something around it or to nothing.
    let pressed: EventTarget[] = [];
    const focusMoved = (excused: boolean): void => {
      if (!excused && !ignoring && controls.values.keyScope === 'focus') this.#observer.left();
    };

    // Focus that moves within a shadow root is not heard outside it, and a closed root hides paths.
    for (const root of lineage(controls.element).filter((node) => node === node.getRootNode())) {
      const on = (type: string, listener: (event: Event, path: EventTarget[]) => unknown): void =>
        root.addEventListener(type, (event) => listener(event, event.composedPath()), {
          signal,
          capture: true,
        });
      on(
        'pointerdown',
        (_, path) => (pressed = path.some((node) => matches(node, BUTTON)) ? path : []),
      );
      on('keydown', () => (pressed = []));
      on('focusin', (_, [target]) => focusMoved(hasFocus(controls) || pressed.includes(target)));
      on('focusout', (event) =>
        focusMoved((event as FocusEvent).relatedTarget !== null || pressed.length > 0),
      );
    }
    window.addEventListener('blur', () => this.#observer.left(), { signal });
    window.addEventListener('pagehide', () => this.#observer.left(), { signal });
  }
}
