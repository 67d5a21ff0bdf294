/** As much of a window as it takes to keep time. */
export type Timers = Pick<
  Window,
  | 'document'
  | 'performance'
  | 'setTimeout'
  | 'clearTimeout'
  | 'requestAnimationFrame'
  | 'cancelAnimationFrame'
>;

/** Whatever moves a game through time: the game itself, a countdown, the bot or a replay. */
export interface Pilot {
  readonly wakeIn: number;
  advance(ms: number): void;
}

const FRAME = 17;
/** A wake-up later than this was a stall, which is not played out against the player. */
const MAX_LATENESS = 250;

/** Keeps a pilot in step with real time, and sleeps until it is next due. */
export class Clock {
  readonly #onWake: () => void;
  #timers: Timers | undefined;
  #syncedAt = 0;
  #wakeAt = Infinity;
  #cancel: (() => void) | undefined;

  constructor(onWake: () => void) {
    this.#onWake = onWake;
  }

  /** Without timers, time stands still. */
  use(timers: Timers | undefined): void {
    this.sleep(Infinity);
    this.#timers = timers;
    this.restart();
  }

  get now(): number {
    return this.#timers?.performance.now() ?? this.#syncedAt;
  }

  /** Forgets the time since the last sync. */
  restart(): void {
    this.#syncedAt = this.now;
  }

  /** Advances to the time of an input, or to now. An input from the past counts as now. */
  sync(pilot: Pilot, skipsStalls: boolean, at = Infinity): void {
    const ms = Math.min(at, this.now) - this.#syncedAt;
    if (ms <= 0) return;
    this.#syncedAt += ms;
    const { wakeIn } = pilot;
    pilot.advance(skipsStalls && ms - wakeIn > MAX_LATENESS ? wakeIn : ms);
  }

  /** Wakes `ms` after the last sync, and at most once a frame. */
  sleep(ms: number): void {
    const timers = this.#timers;
    const wakeAt = this.#syncedAt + ms;
    // A background tab gets no frames, and a test's DOM may have none.
    const hasFrames = timers && 'requestAnimationFrame' in timers && !timers.document.hidden;
    if (hasFrames && Math.abs(wakeAt - this.#wakeAt) < 0.01) return;
    this.#cancel?.();
    this.#cancel = undefined;
    this.#wakeAt = timers ? wakeAt : Infinity;
    if (!timers || ms === Infinity) return;
    const wake = (): void => {
      this.#wakeAt = Infinity;
      this.#onWake();
    };
    const delay = Math.ceil(wakeAt - this.now);
    const byFrame = delay < FRAME && hasFrames;
    const id = byFrame ? timers.requestAnimationFrame(wake) : timers.setTimeout(wake, delay);
    this.#cancel = (): void =>
      byFrame ? timers.cancelAnimationFrame(id) : timers.clearTimeout(id);
  }
}
