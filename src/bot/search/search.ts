import type { Clear } from '../../engine/rules/rule-set.js';
import type { Landing } from '../moves/forms.js';
import { findLandings, MOST_LANDINGS } from '../moves/reach.js';
import { Position } from '../position.js';
import { evaluate, reward } from './evaluation.js';
import { Heap } from './heap.js';
import { Nodes, ROOT } from './nodes.js';
import type { Line } from './nodes.js';
import type { Weights } from './weights.js';

/** What to play for. */
export interface Aim {
  weights: Weights;
  /** How many of the goal's things a clear makes, and how many are needed to win. */
  made: (clear: Clear) => number;
  needed: number;
  /** Whether a T may be the first piece after those that are known. */
  mayDealT: boolean;
  /** How many pieces to look ahead. */
  depth: number;
}

export const MOST_DEPTH = 8;
const LOST = -1e6;
const WON = 1e6;
/** Winning a piece sooner outweighs any difference between two boards. */
const HASTE = 1e4;
const HEAP_SIZE = 1 << 15;
/** A position this much worse than the best of its depth is never looked into. */
const HOPELESS = 1500;
/** At the last depth, a position this near the best may end a plan for the next search. */
const WORTH_KEEPING = 300;
const FIRST_WIDTH = 2;
const WIDENING = 1.4;

const landings = new Int32Array(MOST_LANDINGS);

/**
 * A beam search that can be stopped at any time. Each round goes once from the first piece to the
 * last, and looks into the best positions of each depth that no round has yet. Rounds get wider.
 */
export class Search {
  /** How many it has rated. */
  positions = 0;
  readonly #heaps = Array.from({ length: MOST_DEPTH }, () => new Heap(HEAP_SIZE));
  readonly #nodes = new Nodes();
  readonly #line: Line = { first: 0, earned: 0, left: 0 };
  /** The best value at each depth, and the same for each first move. */
  readonly #best = new Float64Array(MOST_DEPTH);
  #bestByFirst = new Float64Array();
  #firsts: readonly Landing[] = [];
  #aim!: Aim;
  #parent!: Position;
  #child!: Position;
  #width = 0;
  #rounds = 0;
  #depth = 0;
  #leftInBeam = 0;

  /** With an `effort` that is known beforehand, one round of the right width does best. */
  begin(root: Position, firsts: readonly Landing[], aim: Aim, effort = 0): void {
    this.#aim = aim;
    this.#firsts = firsts;
    this.#parent = new Position(root.ground).copy(root);
    this.#child = new Position(root.ground);
    this.#best.fill(-Infinity);
    this.#bestByFirst = new Float64Array(firsts.length * MOST_DEPTH).fill(-Infinity);
    for (const heap of this.#heaps) heap.size = 0;
    this.#nodes.clear();
    this.positions = this.#rounds = this.#depth = 0;
    const perLevel = Math.max(1, aim.depth - 1) * root.ground.cols * 5.5;
    this.#leftInBeam = this.#width = Math.max(FIRST_WIDTH, Math.floor(effort / perLevel));
    const line = Object.assign(this.#line, { first: 0, earned: 0, left: aim.needed });
    this.#nodes.store(root, line);
    firsts.forEach((place, first) => this.#rate(ROOT, place, 0, first));
  }

  /** Ends the search, and gives its best ways on from a first move, for the next search to `follow`. */
  plansAfter(first: Landing, count: number): Landing[][] {
    const heap = this.#heaps[this.#aim.depth - 1];
    const plans: Landing[][] = [];
    for (let tried = 0; tried < count * 10 && plans.length < count && heap.size > 0; tried++) {
      const path = [...this.#nodes.pathTo(heap.parents[0]), heap.landings[0]];
      if (path[0] === first) plans.push(path.slice(1));
      heap.pop();
    }
    return plans;
  }

  /** Looks along these plans before anything else, so that what took long to find is not lost. */
  follow(plans: readonly Landing[][]): void {
    const reached = new Map<string, number | undefined>();
    for (const plan of plans.filter(([first]) => this.#firsts.includes(first))) {
      let node: number | undefined = ROOT;
      for (const [depth, place] of plan.slice(0, this.#aim.depth - 1).entries()) {
        const step: string = `${node} ${place}`;
        if (!reached.has(step)) reached.set(step, this.#expand(node, place, depth));
        node = reached.get(step);
        if (node === undefined) break;
      }
    }
  }

  /** Rates about so many more positions. Returns false if none are left. */
  think(positions: number): boolean {
    for (const end = this.positions + positions; this.positions < end;) {
      if (!this.#step()) return false;
    }
    return true;
  }

  /** The same, but it also stops at the end of the first round. */
  thinkInRound(positions: number): boolean {
    for (const end = this.positions + positions; this.positions < end;) {
      if (!this.#step() || this.#rounds > 0) return false;
    }
    return true;
  }

  /**
   * The value of each first move. One that was given up early is worth the best's value, less how far
   * it was behind when last seen.
   */
  values(): number[] {
    const best = this.#best;
    let deepest = MOST_DEPTH - 1;
    while (deepest > 0 && best[deepest] === -Infinity) deepest--;
    return this.#firsts.map((_, first) => {
      const own = this.#bestByFirst.subarray(first * MOST_DEPTH);
      let depth = deepest;
      while (depth >= 0 && own[depth] === -Infinity) depth--;
      return depth < 0 ? LOST : best[deepest] - (best[depth] - own[depth]) - (deepest - depth);
    });
  }

  #step(): boolean {
    const last = this.#aim.depth - 1;
    for (let skipped = 0; skipped <= last && last > 0 && !this.#nodes.isFull; skipped++) {
      const hasExpanded = this.#expandBest(this.#depth);
      if (!hasExpanded || --this.#leftInBeam === 0) {
        this.#depth = (this.#depth + 1) % last;
        if (this.#depth === 0) {
          this.#rounds++;
          this.#width = Math.ceil(this.#width * WIDENING);
        }
        this.#leftInBeam = this.#width;
      }
      if (hasExpanded) return true;
    }
    return false;
  }

  /** Looks into the best waiting position of a depth. Returns false if there is none. */
  #expandBest(depth: number): boolean {
    const heap = this.#heaps[depth];
    while (heap.size > 0 && heap.values[0] > this.#best[depth] - HOPELESS) {
      const parent = heap.parents[0];
      const place = heap.landings[0];
      heap.pop();
      if (this.#expand(parent, place, depth) !== undefined) return true;
    }
    return false;
  }

  /** Rates all that can follow a lock, and returns its node, unless another line has come there. */
  #expand(parent: number, place: Landing, depth: number): number | undefined {
    const position = this.#parent;
    const line = this.#line;
    this.#nodes.load(parent, position, line);
    if (!position.play(place)) return undefined;
    if (depth === 0) line.first = this.#firsts.indexOf(place);
    line.earned += this.#earnings(position, place, depth);
    if (position.clear.count > 0) line.left -= this.#aim.made(position.clear);
    if (!this.#nodes.claim(position, line.earned)) return undefined;
    const node = this.#nodes.store(position, line, parent, place);
    const count = findLandings(position, landings);
    for (let index = 0; index < count; index++) {
      this.#rate(node, landings[index], depth + 1, line.first);
    }
    return node;
  }

  #earnings(position: Position, place: Landing, depth: number): number {
    const { weights, made } = this.#aim;
    const progress = position.clear.count > 0 ? made(position.clear) * weights.goal : 0;
    // What comes sooner counts for a little more, or the bot would always put it off.
    return (
      ((reward(position, place, weights) + progress) * (1 - depth * weights.delay * 0.001)) | 0
    );
  }

  #rate(parent: number, place: Landing, depth: number, first: number): void {
    const aim = this.#aim;
    const child = this.#child.copy(this.#parent);
    const isAlive = child.play(place);
    this.positions++;
    if (child.clear.count > 0 && aim.made(child.clear) >= this.#line.left) {
      return this.#note(WON - depth * HASTE, aim.depth - 1, first);
    }
    if (!isAlive) return;
    const earned = this.#line.earned + this.#earnings(child, place, depth);
    const value = earned + evaluate(child, aim.weights, aim.mayDealT);
    this.#note(value, depth, first);
    const margin = depth < aim.depth - 1 ? HOPELESS : WORTH_KEEPING;
    if (value > this.#best[depth] - margin) this.#heaps[depth].push(value, parent, place);
  }

  #note(value: number, depth: number, first: number): void {
    const at = first * MOST_DEPTH + depth;
    if (value <= this.#bestByFirst[at]) return;
    this.#bestByFirst[at] = value;
    if (value > this.#best[depth]) this.#best[depth] = value;
  }
}
