import type { LitElement } from 'lit';
import type { Connection } from '../../input/controls.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';

/** Lends the game the timers of the window that the element is in. */
export class Timers extends Controller {
  readonly #session: Session;

  constructor(host: LitElement, session: Session) {
    super(host);
    this.#session = session;
  }

  protected override connect({ window }: Connection): void {
    this.#session.useTimers(window);
  }

  protected override disconnect(): void {
    this.#session.catchUp();
    this.#session.useTimers(undefined);
  }
}
