import type { Goal } from '../../engine/goals.js';
import type { Clear } from '../../engine/rules/rule-set.js';
import type { Landing } from '../moves/forms.js';
import { findLandings, MOST_LANDINGS } from '../moves/reach.js';
import { Position } from '../position.js';
import { evaluate } from '../search/evaluation.js';
import { ATTACK, TIDY } from '../search/weights.js';
import type { Work } from '../work.js';
import { mayMake } from './bounds.js';

export interface Puzzle {
  root: Position;
  /** The landings that the steered piece can still reach. */
  firsts: Landing[];
  thing: Goal['thing'];
  count: number;
  /** How many of the thing a clear makes. */
  made: (clear: Clear) => number;
}

/** Short solutions are looked for first, so that a hint is a plain one. */
const SHORT = 3;
/** Deeper than this, the search could only end by running out of effort. */
const MOST_PIECES = 200;
const BETWEEN_PAUSES = 500;
const WORTH_OF_A_THING = 1000;

const landings = new Int32Array(MOST_LANDINGS);

/** Tries every line of play, depth first, but for those that bounds.ts rules out. */
export class Solver {
  /** False once a line has been left untried, so that finding none proves nothing. */
  isExhaustive = true;
  readonly #puzzle: Puzzle;
  readonly #effort: number;
  /** One position for each depth. */
  readonly #path: Position[] = [];
  readonly #deadEnds = new Set<number>();
  #positions = 0;
  #pauseAt = BETWEEN_PAUSES;

  constructor(puzzle: Puzzle, effort: number) {
    this.#puzzle = puzzle;
    this.#effort = effort;
  }

  *solve(): Work<Landing[] | null> {
    const { root, thing, count } = this.#puzzle;
    const most = Math.min(root.piecesLeft, MOST_PIECES);
    this.isExhaustive = most === root.piecesLeft;
    for (let pieces = 1; pieces <= most; pieces++) {
      const isWorthTrying = thing === 'all clear' || pieces <= SHORT || pieces === most;
      if (!isWorthTrying || !mayMake(root, thing, count, pieces)) continue;
      this.#deadEnds.clear();
      const line = yield* this.#from(root, 0, count, pieces);
      if (line) return line;
    }
    return null;
  }

  *#from(position: Position, depth: number, left: number, pieces: number): Work<Landing[] | null> {
    if (this.#positions >= this.#pauseAt) {
      this.#pauseAt = this.#positions + BETWEEN_PAUSES;
      yield;
    }
    const child = (this.#path[depth] ??= new Position(position.ground));
    const choices = this.#choices(position, child, depth, left, pieces);
    if (typeof choices === 'number') return [choices];
    for (const place of choices) {
      if (this.#positions >= this.#effort) return ((this.isExhaustive = false), null);
      child.copy(position).play(place);
      const stillLeft = left - this.#madeBy(child);
      // Combos and back-to-backs matter only to points, and to the garbage that they cancel.
      if (this.#puzzle.thing !== 'point' && child.incoming === 0) {
        [child.streak, child.isChained] = [0, false];
      }
      const key = child.hash() - stillLeft * 0x9e3779b9;
      if (this.#deadEnds.has(key)) continue;
      const rest = yield* this.#from(child, depth + 1, stillLeft, pieces - 1);
      if (rest) return [place, ...rest];
      this.#deadEnds.add(key);
    }
    return null;
  }

  /** A landing that reaches the goal at once, or else those that may lead to it, likeliest first. */
  #choices(
    position: Position,
    child: Position,
    depth: number,
    left: number,
    pieces: number,
  ): Landing | Landing[] {
    const { thing, firsts } = this.#puzzle;
    const weights = thing.startsWith('t-spin') || thing === 'four' ? ATTACK : TIDY;
    const count = depth === 0 ? firsts.length : findLandings(position, landings);
    const rated: [Landing, number][] = [];
    this.#positions += count;
    for (let index = 0; index < count; index++) {
      const place = depth === 0 ? firsts[index] : landings[index];
      const isAlive = child.copy(position).play(place);
      const made = this.#madeBy(child);
      if (made >= left) return place;
      // Where the gaps of risen garbage will be is unknown.
      if (child.risen > 0) this.isExhaustive = false;
      else if (isAlive && mayMake(child, thing, left - made, pieces - 1)) {
        rated.push([place, made * WORTH_OF_A_THING + evaluate(child, weights, false)]);
      }
    }
    return rated.sort((a, b) => b[1] - a[1]).map(([place]) => place);
  }

  #madeBy({ clear }: Position): number {
    return clear.count > 0 ? this.#puzzle.made(clear) : 0;
  }
}
