import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from './http.js';

const MAX_WAITING = 100;

/** Checks replays one at a time in a worker, so that a costly one holds up nothing else. */
export class Verifier {
  #timeLimit;
  #worker;
  #line = Promise.resolve();
  #waiting = 0;

  /** `timeLimit` is in milliseconds. */
  constructor(timeLimit = 2000) {
    this.#timeLimit = timeLimit;
  }

  /** Takes the arguments of `verifyReplay`. */
  async verify(...args) {
    if (this.#waiting >= MAX_WAITING) throw new Refusal(503, 'The server is busy.');
    this.#waiting++;
    const turn = this.#line.then(() => this.#run(args)).finally(() => this.#waiting--);
    this.#line = turn.catch(() => {});
    return turn;
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #run(args) {
    let answer;
    try {
      if (!this.#worker) {
        this.#worker = new Worker(new URL('verify-worker.js', import.meta.url), {
          resourceLimits: { maxOldGenerationSizeMb: 128 },
        });
        await once(this.#worker, 'message');
      }
      this.#worker.postMessage(args);
      const signal = AbortSignal.timeout(this.#timeLimit);
      [answer] = await once(this.#worker, 'message', { signal });
    } catch (error) {
      this.close();
      if (error.name !== 'AbortError') throw error;
      throw new Refusal(422, 'This replay takes too long to check.');
    }
    if (answer.error) throw new Refusal(422, answer.error);
    return answer.result;
  }
}
