import { checkPuzzle, inSlices } from '../../bot/checking/index.js';
import type { Tally, Verdict } from '../../bot/checking/index.js';
import { positionsOfMoves } from '../../fumen/positions/index.js';
import type { WholePosition } from '../../fumen/positions/index.js';
import { refuse } from '../../kit/parsers.js';
import { setupOf } from './exchange/markup.js';

/** Milliseconds for which a drawing must rest before it is checked, and of work at a time. */
const [REST, SLICE] = [150, 6];

export interface Check {
  /** Undefined while it is being worked out. */
  verdict?: Verdict;
  percent: number;
  tally?: Tally;
  /** A position for each piece of a solution. */
  steps: WholePosition[];
}

/** Works out whether a page can be solved, in short slices between the brush's moves. */
export class Checker {
  readonly #onNews: () => void;
  #subject = '';
  #check: Check | undefined;

  constructor(onNews: () => void) {
    this.#onNews = onNews;
  }

  /** Undefined for a page with no goal. Asking about another page gives up the last one. */
  of(page: WholePosition): Check | undefined {
    const setup = setupOf(page);
    const subject = JSON.stringify(setup);
    if (subject === this.#subject) return this.#check;
    this.#subject = subject;
    this.#check = setup.goal ? { percent: 0, steps: [] } : undefined;
    if (this.#check && !setup.queue) this.#check.verdict = { result: 'unknown' };
    else if (this.#check) void this.#run(this.#check, setup);
    return this.#check;
  }

  stop(): void {
    this.#subject = '';
    this.#check = undefined;
  }

  async #run(check: Check, setup: ReturnType<typeof setupOf>): Promise<void> {
    const isStale = (): boolean => check !== this.#check;
    const onProgress = (share: number, tally?: Tally): void => {
      const percent = Math.floor(share * 100);
      if (percent !== check.percent) this.#onNews();
      Object.assign(check, { percent, tally });
    };
    await new Promise((resolve) => setTimeout(resolve, REST));
    try {
      const verdict = await inSlices(checkPuzzle(setup, onProgress), SLICE, () => {
        if (isStale()) refuse('The page has changed.');
      });
      const { solution, tally } = verdict;
      const steps = solution ? positionsOfMoves(solution.game, solution.moves) : [];
      Object.assign(check, { verdict, tally, steps });
      this.#onNews();
    } catch (error) {
      if (!isStale()) throw error;
    }
  }
}
