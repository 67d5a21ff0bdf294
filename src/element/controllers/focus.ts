import type { Connection } from '../../input/controls.js';
import { BUTTON, hasFocus, lineage, matches } from '../../input/scope.js';
import { Controller } from './controller.js';

let isIgnoring = false;

/** For work that moves focus in passing, which is no sign that the player has left. */
export function ignoreFocus(work: () => void): void {
  isIgnoring = true;
  work();
  isIgnoring = false;
}

/** Gives the well the focus, and notices when the player takes it elsewhere. */
export class Focus extends Controller {
  /** Whether the well should have focus after the next render. */
  #isDue = false;
  #focusedBefore: Element | null | undefined;

  /** Before the first render there is nothing to focus, so the wish is kept. */
  take(): void {
    this.#isDue = !this.host.hasUpdated;
    this.host.shadowRoot?.querySelector<HTMLElement>('.well')?.focus({ preventScroll: true });
  }

  hostUpdate(): void {
    this.#focusedBefore = this.host.shadowRoot?.activeElement;
  }

  /** A button that had focus may have gone with its screen. The keys must go on working. */
  hostUpdated(): void {
    const { activeElement, body } = this.host.ownerDocument;
    const isLost = this.#focusedBefore?.isConnected === false && activeElement === body;
    if (isLost || (this.#isDue && this.session.status === 'playing')) this.take();
    this.#isDue = false;
    this.#focusedBefore = undefined;
  }

  protected override connect({ window, signal }: Connection): void {
    const { core } = this;
    // A button pressed by a pointer may be the page's own control for this game. Focus goes to it
    // or, in Safari, to something around it or to nothing.
    let pressed: EventTarget[] = [];
    const focusMoved = (isExcused: boolean): void => {
      // Chromium reports a button that a render removes as having lost focus.
      const hasLeft = !isExcused && !isIgnoring && !this.#focusedBefore;
      if (hasLeft && core.values.keyScope === 'focus') core.playerLeft();
    };

    // Focus that moves within a shadow root is not heard outside it, and a closed root hides paths.
    for (const root of lineage(this.host).filter((node) => node === node.getRootNode())) {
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
      on('focusin', (_, [target]) =>
        focusMoved(hasFocus(this.host, core.opponent?.element) || pressed.includes(target)),
      );
      on('focusout', (event) =>
        focusMoved((event as FocusEvent).relatedTarget !== null || pressed.length > 0),
      );
    }
    window.addEventListener('blur', () => core.playerLeft(), { signal });
    window.addEventListener('pagehide', () => core.playerLeft(), { signal });
  }
}
