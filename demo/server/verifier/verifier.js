import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

/** @import { GameOptions, ReplayResult } from 'tetris-game-element/engine' */

/** @typedef {{ replay: string, expected: GameOptions, allowGarbage?: boolean, wantsPlacements?: boolean }} Check */
/** @typedef {{ game: ReplayResult, placements: string } | { game?: undefined, error: string }} Finding */

/**
 * Checks replays in workers, one for each core. A check has no time limit, which a busy machine
 * would pass. Its work is limited instead: a replay of another set-up than `expected` is refused
 * unplayed, and in a standard well the work goes by the replay's length, which each route limits.
 */
export class Verifier {
  #pool;

  constructor() {
    this.#pool = new Piscina({
      filename: new URL('worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: availableParallelism(),
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 12 },
    });
    // A worker that dies between checks is replaced. Unheard, its error would end the process.
    this.#pool.on('error', (error) => console.error('A worker failed.', error));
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
