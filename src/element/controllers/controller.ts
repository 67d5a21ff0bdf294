import type { LitElement, ReactiveController } from 'lit';
import type { Connection } from '../../input/controls.js';

/** jsdom and happy-dom lay nothing out, and so have no animations either. */
const isBrowser = (window: Window): boolean => 'KeyframeEffect' in window;

/** A controller that holds a browser resource for as long as its element is in a window. */
export abstract class Controller implements ReactiveController {
  protected readonly host: LitElement;
  #stay: AbortController | undefined;

  constructor(host: LitElement) {
    this.host = host;
    host.addController(this);
  }

  get isConnected(): boolean {
    return this.#stay !== undefined;
  }

  hostConnected(): void {
    const window = this.host.ownerDocument.defaultView;
    if (!window || !this.host.isConnected || this.#stay) return;
    this.#stay = new window.AbortController();
    this.connect?.({ window, signal: this.#stay.signal, hasLayout: isBrowser(window) });
  }

  hostDisconnected(): void {
    const stay = this.#stay;
    this.#stay = undefined;
    stay?.abort();
    if (stay) this.disconnect?.();
  }

  /** Listeners that are added with the connection's signal go by themselves. */
  protected connect?(connection: Connection): void;

  protected disconnect?(): void;
}
