import { Game, stateOf } from '../../engine/game.js';
import { isPattern, queuesOf } from '../../engine/options/queue.js';
import type { GameOptions } from '../../engine/options/setup.js';
import type { Move } from '../moves/paths.js';
import { isCovered, restOfGoal } from '../sight.js';
import { solving, SOLVING_EFFORT } from '../solve.js';
import type { Solution } from '../solve.js';
import type { Work } from '../work.js';

/** What became of the queues of a pattern, so far. */
export interface Tally {
  total: number;
  solved: number;
  impossible: string[];
  unknown: string[];
}

export interface Verdict {
  /** A pattern is `solved` if each of its queues is, and `impossible` if any is. */
  result: Solution['result'];
  /** For a pattern, of the first queue that has one. */
  solution?: { game: Game; moves: Move[] };
  tally?: Tally;
  hasTooManyQueues?: boolean;
}

/** Ten times `*p7`. */
const MOST_QUEUES = 50_400;
/** A single queue gets this many times the effort of a hint, since nobody waits for it. */
const PATIENCE = 4;

/** Whether hold lets a queue be played in this order. */
function canPlayInOrder(order: string, queue: string, firstHeld: string): boolean {
  let [held, at] = [firstHeld, 0];
  for (const wanted of order) {
    if (!held && queue[at] !== wanted) held = queue[at++];
    if (queue[at] !== wanted) {
      if (held !== wanted) return false;
      held = queue[at];
    }
    at++;
  }
  return true;
}

function* solveQueue(
  setup: GameOptions,
  effort: number,
  onProgress?: (share: number) => void,
): Work<Verdict> {
  const game = new Game({ ...setup, mode: 'puzzle', seed: '' });
  const state = stateOf(game);
  if (!isCovered(state)) return { result: 'unknown' };
  const { result, moves } = yield* solving(state, restOfGoal(state), effort, { onProgress });
  return { result, solution: moves.length > 0 ? { game, moves } : undefined };
}

/** `setup` has a queue and a goal, under the `modern` rules. */
export function* checkPuzzle(
  setup: GameOptions & { queue: string },
  onProgress: (share: number, tally?: Tally) => void,
): Work<Verdict> {
  if (!isPattern(setup.queue)) {
    return yield* solveQueue(setup, SOLVING_EFFORT * PATIENCE, onProgress);
  }
  const queues = queuesOf(setup.queue, MOST_QUEUES);
  if (!queues) return { result: 'unknown', hasTooManyQueues: true };

  const tally: Tally = { total: queues.length, solved: 0, impossible: [], unknown: [] };
  /** The pieces of each solution, in the order played. Many queues share one. */
  const orders: string[] = [];
  let solution: Verdict['solution'];
  for (const [done, queue] of queues.entries()) {
    onProgress(done / queues.length, tally);
    yield;
    const isKnown = orders.some((order) => canPlayInOrder(order, queue, setup.held ?? ''));
    const verdict = isKnown ? undefined : yield* solveQueue({ ...setup, queue }, SOLVING_EFFORT);
    if (verdict && verdict.result !== 'solved') tally[verdict.result].push(queue);
    else tally.solved++;

    const moves = verdict?.solution?.moves;
    solution ??= verdict?.solution;
    // A stack that reaches over the well may leave another queue's piece no room to enter.
    if (moves?.every(({ cells }) => cells.every(({ row }) => row >= 0))) {
      orders.push(moves.map(({ type }) => type).join(''));
    }
  }
  const result =
    tally.impossible.length > 0 ? 'impossible' : tally.unknown.length > 0 ? 'unknown' : 'solved';
  return { result, solution, tally };
}
