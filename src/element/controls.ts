import { allows } from '../engine/play/steering.js';
import type { Controls, Status } from '../input/controls.js';
import { restartsAnyTime } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import { isDecoration } from '../settings/table.js';
import type { Values } from '../settings/table.js';
import type { Director } from './director.js';

/** Routes actions, from whichever device or from the page, to the game. */
export class GameControls implements Controls {
  readonly #director: Director;
  readonly #isSeen: () => boolean;

  constructor(director: Director, isSeen: () => boolean) {
    this.#director = director;
    this.#isSeen = isSeen;
  }

  get element(): HTMLElement {
    return this.#director.element;
  }

  get partner(): HTMLElement | undefined {
    return this.#director.link.partner?.element;
  }

  get seat(): number | null {
    return this.#director.link.seat;
  }

  get values(): Values {
    return this.#director.values;
  }

  get status(): Status {
    return this.#director.session.status;
  }

  get seen(): boolean {
    return this.#isSeen();
  }

  get pieceId(): unknown {
    return this.#director.session.game.steered;
  }

  /** A board that is out waits for the other person to finish. */
  get canGo(): boolean {
    const { session, link } = this.#director;
    const other = link.partner?.session;
    if (isDecoration(this.values)) return false;
    return (
      session.status === 'paused' ||
      (!session.inProgress && !(other?.inProgress && other.source === 'player'))
    );
  }

  uses(action: ElementAction): boolean {
    const { game, source, inProgress, status } = this.#director.session;
    if (source === 'bot' && (this.values.bare || this.values.keyScope === 'page')) return false;
    if (action === 'pause') return inProgress;
    if (action === 'restart') return inProgress || restartsAnyTime(game.setup.mode);
    return status === 'playing' && source === 'player' && allows(game.rules, action);
  }

  perform(action: ElementAction, at?: number): boolean {
    const director = this.#director;
    if (action === 'restart') {
      director.start(at !== undefined);
    } else if (action === 'pause') {
      if (!director.session.inProgress) return false;
      if (this.status === 'playing') director.pause(at);
      else director.resume();
    } else {
      return director.session.perform(action, at);
    }
    return true;
  }

  press(action: ElementAction, at?: number): void {
    if (action === 'pause' || action === 'restart') this.perform(action, at);
    else this.#director.session.press(action, at);
  }

  release(action: ElementAction, at?: number): void {
    if (action !== 'pause' && action !== 'restart') this.#director.session.release(action, at);
  }

  go(): void {
    if (this.status === 'paused') this.#director.resume();
    else this.#director.start(true);
  }
}
