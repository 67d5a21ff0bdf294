import { availableParallelism } from 'node:os';

/** @import { Piscina } from 'piscina' */
/** @import { GameOptions, ReplayResult } from 'tetris-game-element/engine' */

/** @typedef {{ replay: string, expected: GameOptions, allowGarbage?: boolean }} Check */
/** @typedef {{ game: ReplayResult, error?: undefined } | { game?: undefined, error: string }} Finding */

/**
 * Checks replays in workers, one for each core. A check has no time limit, which a busy machine
 * would pass. Its work is limited instead: a replay of another set-up than `expected` is refused
 * unplayed, and in a standard well the work goes by the replay's length, which each server limits.
 */
export class Verifier {
  #pool;

  /** @param {typeof Piscina} Pool Each server installs the library for itself. */
  constructor(Pool) {
    this.#pool = new Pool({
      filename: new URL('verify-worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: availableParallelism(),
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 128 },
    });
  }

  /** How many checks wait for a worker. */
  get waiting() {
    return this.#pool.queueSize;
  }

  /**
   * A replay that was read and found wrong gives an `error`. This rejects only if it was not read.
   * @param {Check} check
   * @returns {Promise<Finding>}
   */
  verify(check) {
    return this.#pool.run(check);
  }

  close() {
    return this.#pool.destroy();
  }
}
