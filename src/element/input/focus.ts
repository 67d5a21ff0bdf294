import type { Connection } from '../../kit/tag/connection.js';
import { Controller } from '../controller.js';
import { BUTTON, focusPath, hasFocus, isTyping, lineage, matches } from './scope.js';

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
  #timer: ReturnType<typeof setTimeout> | undefined;
  #focusedBefore: Element | null | undefined;

  /** Whether a person's game is running, and their keys go elsewhere. */
  get isDeaf(): boolean {
    const { ownerDocument } = this.host;
    if (!this.#isPersonPlaying || this.#timer !== undefined || !this.host.hasUpdated) return false;
    const isHeard =
      this.core.values.keyScope === 'focus' ? this.#hasFocus : !isTyping(focusPath(ownerDocument));
    return !isHeard || ownerDocument.hasFocus?.() === false;
  }

  /** Before the first render there is nothing to focus, so the wish is kept. */
  take(): void {
    this.#isDue = !this.host.hasUpdated;
    this.host.shadowRoot?.querySelector<HTMLElement>('.well')?.focus({ preventScroll: true });
  }

  /** Call before each render. */
  willUpdate(): void {
    this.#focusedBefore = this.host.shadowRoot?.activeElement;
  }

  /** A button that had focus may have gone with its screen. The keys must go on working. */
  updated(): void {
    const { activeElement, body } = this.host.ownerDocument;
    const isLost = this.#focusedBefore?.isConnected === false && activeElement === body;
    if (isLost || (this.#isDue && this.session.status === 'playing')) this.take();
    this.#isDue = false;
    this.#focusedBefore = undefined;
  }

  connect({ window, signal }: Connection): void {
    const { core } = this;
    // A button pressed by a pointer may be the page's own control for this game. Focus goes to it
    // or, in Safari, to something around it or to nothing.
    let pressed: EventTarget[] = [];
    const focusMoved = (isHere: boolean, isToButton: boolean): void => {
      // Chromium reports a button that a render removes as having lost focus.
      if (isIgnoring || this.#focusedBefore || !this.#isPersonPlaying) return;
      this.host.requestUpdate();
      if (!isHere && isToButton) this.#takeBackSoon();
      else if (!isHere && core.values.keyScope === 'focus') core.playerLookedAway();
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
      on('focusin', (_, [target]) => focusMoved(this.#hasFocus, pressed.includes(target)));
      on('focusout', (event) =>
        focusMoved((event as FocusEvent).relatedTarget !== null, pressed.length > 0),
      );
    }
    window.addEventListener('blur', () => core.playerLookedAway(), { signal });
    for (const type of ['blur', 'focus']) {
      window.addEventListener(type, () => this.#isPersonPlaying && this.host.requestUpdate(), {
        signal,
      });
    }
    window.addEventListener('pagehide', () => core.playerLeft(), { signal });
  }

  disconnect(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #isPersonPlaying(): boolean {
    return this.session.status === 'playing' && this.session.source === 'player';
  }

  get #hasFocus(): boolean {
    return hasFocus(this.host, ...this.core.company.games);
  }

  /** The button still gets its click, and the game that runs on gets its keys. */
  #takeBackSoon(): void {
    this.#timer ??= setTimeout(() => {
      const isInField = isTyping(focusPath(this.host.ownerDocument));
      this.#timer = undefined;
      if (
        this.#isPersonPlaying &&
        this.core.values.keyScope === 'focus' &&
        !isInField &&
        !this.#hasFocus
      ) {
        this.take();
      }
      this.host.requestUpdate();
    });
  }
}
