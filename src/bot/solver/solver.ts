import { isRun } from '../../engine/goals.js';
import type { Thing } from '../../engine/goals.js';
import type { Clear } from '../../engine/rules/rule-set.js';
import { FULL_SPIN, HOLDS, NO_SPIN, spinOf, T, withLesserSpin } from '../moves/forms.js';
import type { Landing } from '../moves/forms.js';
import { findLandings, MOST_LANDINGS } from '../moves/reach.js';
import { Position } from '../position.js';
import { evaluate } from '../search/evaluation.js';
import { ATTACK, TIDY } from '../search/weights.js';
import type { Weights } from '../search/weights.js';
import type { Work } from '../work.js';
import { canFill, MAKERS, mayMake, stockOf } from './bounds.js';
import type { Memory } from './memory.js';
import type { Outline } from './outline.js';
import { Tiling } from './tiling.js';

/** What is still to be done. */
interface Task {
  /** For each part of the puzzle, how many of its things. */
  counts: readonly number[];
  outline: Outline | undefined;
}

export interface Puzzle extends Task {
  root: Position;
  /** The landings that the steered piece can still reach. */
  firsts: Landing[];
  /** `made` gives how many of the thing a clear makes. */
  parts: { thing: Thing; made: (clear: Clear) => number }[];
}

interface Choice extends Task {
  place: Landing;
  value: number;
}

/** Short solutions are looked for first, so that a hint is a plain one. */
const SHORT = 3;
/** Deeper than this, the search could only end by running out of effort. */
const MOST_PIECES = 200;
const BETWEEN_PAUSES = 2000;
const WORTH_OF_A_THING = 1000;
/** Effort stands for time. Beside a position that is only tried, this is what other work costs. */
const COSTS = { rating: 3, layout: 6, outlineCell: 1 / 8, row: 1 / 6, failedLine: 20_000 };

const landings = new Int32Array(MOST_LANDINGS);

const isDone = ({ counts, outline }: Task): boolean =>
  counts.every((count) => count === 0) && (outline?.isBuilt ?? true);

const sumOf = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

const keyOf = (position: Position, counts: readonly number[]): number =>
  position.hash() - counts.reduce((key, count) => Math.imul(key + count, 0x9e3779b9) >>> 0, 0);

/** Tries every line of play, depth first, but for those that bounds.ts and tiling.ts rule out. */
export class Solver {
  /** False once a line has been left untried, so that finding none proves nothing. */
  isExhaustive = true;
  readonly #puzzle: Puzzle;
  readonly #effort: number;
  readonly #memory: Memory;
  /** For each part that one kind of piece must make. */
  readonly #tilings: (Tiling | undefined)[];
  /** Whether the goal is only all clears, so that one must come with the last piece. */
  readonly #isExact: boolean;
  /** Combos and back-to-backs matter only to some goals. */
  readonly #countsRuns: boolean;
  readonly #wantsMinis: boolean;
  readonly #weights: Weights;
  /** One position for each depth. */
  readonly #path: Position[] = [];
  #positions = 0;
  #pauseAt = BETWEEN_PAUSES;

  constructor(puzzle: Puzzle, effort: number, memory: Memory) {
    const things = puzzle.parts.map(({ thing }) => thing);
    this.#puzzle = puzzle;
    this.#effort = effort;
    this.#memory = memory;
    this.#tilings = things.map((thing) => {
      const maker = MAKERS[thing];
      const { cols, spins } = puzzle.root.ground;
      const mayBeMini = thing === 't-spin' || thing === 'mini t-spin';
      return (
        maker && new Tiling(...maker, cols, maker[0] === T && !(mayBeMini && spins === 'all-mini'))
      );
    });
    this.#isExact = things.join() === 'all clear' && !puzzle.outline;
    this.#countsRuns = things.some((thing) => thing === 'point' || isRun(thing));
    this.#wantsMinis = things.includes('mini t-spin');
    this.#weights = things.includes('back-to-back') || this.#tilings.some(Boolean) ? ATTACK : TIDY;
  }

  /** The share of its effort that it has used. */
  get progress(): number {
    return Math.min(1, this.#spent / this.#effort);
  }

  *solve(): Work<Landing[] | null> {
    const { root } = this.#puzzle;
    const most = Math.min(root.piecesLeft, MOST_PIECES);
    this.isExhaustive &&= most === root.piecesLeft;
    for (let pieces = 1; pieces <= most && this.progress < 1; pieces++) {
      if (!this.#isExact && pieces > SHORT && pieces < most) continue;
      const line =
        this.#mayDo(root, this.#puzzle, pieces) &&
        (yield* this.#from(root, 0, this.#puzzle, pieces));
      if (line) return line;
    }
    this.isExhaustive &&= this.progress < 1;
    return null;
  }

  /** Remembers a line that has been played through. */
  keep(line: Landing[]): void {
    const position = new Position(this.#puzzle.root.ground).copy(this.#puzzle.root);
    let { counts } = this.#puzzle;
    line.forEach((place, index) => {
      this.#play(position, place);
      counts = this.#countsAfter(position, counts);
      this.#memory.lines.set(keyOf(position, counts), line.slice(index + 1));
    });
  }

  /** Remembers that the last landing of these cannot be reached after the others. */
  ruleOut(line: Landing[]): void {
    const { outOfReach, lines } = this.#memory;
    const position = new Position(this.#puzzle.root.ground).copy(this.#puzzle.root);
    for (const place of line.slice(0, -1)) this.#play(position, place);
    const key = position.hash();
    outOfReach.set(key, (outOfReach.get(key) ?? new Set()).add(line[line.length - 1]));
    lines.clear();
    this.#positions += COSTS.failedLine;
  }

  get #spent(): number {
    return this.#tilings.reduce(
      (sum, tiling) => sum + (tiling?.tried ?? 0) * COSTS.layout,
      this.#positions,
    );
  }

  *#from(position: Position, depth: number, task: Task, pieces: number): Work<Landing[] | null> {
    const child = (this.#path[depth] ??= new Position(position.ground));
    const choices = this.#choices(position, child, depth, task, pieces);
    if (choices.length > 0 && isDone(choices[0])) return [choices[0].place];
    const known = depth === 0 && !task.outline && this.#knownLine(choices, child);
    if (known) return known;
    for (const choice of choices) {
      if (this.#spent >= this.#pauseAt) {
        this.#pauseAt = this.#spent + BETWEEN_PAUSES;
        yield;
      }
      this.#play(child.copy(position), choice.place);
      const key = keyOf(child, choice.counts) - pieces * 0x632be5ab - (choice.outline?.hash ?? 0);
      if (this.#memory.isDeadEnd(key)) continue;
      const rest =
        this.#mayTile(child, choice, pieces - 1) &&
        (yield* this.#from(child, depth + 1, choice, pieces - 1));
      if (rest) return [choice.place, ...rest];
      if (this.progress === 1) return null;
      this.#memory.addDeadEnd(key);
    }
    return null;
  }

  /** The shortest of the solutions that earlier searches have found. */
  #knownLine(choices: Choice[], child: Position): Landing[] | undefined {
    return choices
      .flatMap(({ place, counts }) => {
        this.#play(child.copy(this.#puzzle.root), place);
        const rest = this.#memory.lines.get(keyOf(child, counts));
        return rest ? [[place, ...rest]] : [];
      })
      .sort((a, b) => a.length - b.length)
      .at(0);
  }

  /** A landing that reaches the goal at once, or else those that may lead to it, likeliest first. */
  #choices(
    position: Position,
    child: Position,
    depth: number,
    task: Task,
    pieces: number,
  ): Choice[] {
    const places = depth === 0 ? this.#puzzle.firsts : this.#landingsIn(position);
    const cost = 1 + position.height * COSTS.row;
    const choices: Choice[] = [];
    this.#positions +=
      places.length * (cost + (task.outline?.cells.length ?? 0) * COSTS.outlineCell);
    for (const place of places) {
      const isAlive = child.copy(position).play(place);
      const counts = this.#countsAfter(child, task.counts);
      const outline = task.outline?.after(place, child.clearedRows);
      if (outline === null) continue;
      const choice = { place, counts, outline, value: 0 };
      if (isDone(choice)) return [choice];
      // Where the gaps of risen garbage will be is unknown.
      if (child.risen > 0) this.isExhaustive = false;
      else if (isAlive && this.#mayDo(child, choice, pieces - 1)) {
        this.#positions += cost * COSTS.rating;
        // An outline is a lesson, which is built in the order that the pieces come where it can be.
        const forOutline = outline ? -outline.cells.length - (place & HOLDS ? 1 : 0) : 0;
        const run = this.#countsRuns ? Math.max(child.streak, child.chain) : 0;
        // The game ends with its goal, so the piece that meets it should be the outline's last.
        const endsEarly = outline && sumOf(counts) === 0 && sumOf(task.counts) > 0;
        const progress = forOutline + run - (endsEarly ? sumOf(task.counts) + 1 : sumOf(counts));
        choice.value = progress * WORTH_OF_A_THING + evaluate(child, this.#weights, false);
        choices.push(choice);
      }
    }
    return choices.sort((a, b) => b.value - a.value);
  }

  #landingsIn(position: Position): Int32Array | Landing[] {
    const best = landings.subarray(0, findLandings(position, landings));
    // Where one kick makes a full spin, another may make a mini.
    const withMini = (place: Landing): Landing[] =>
      spinOf(place) === FULL_SPIN ? [place, withLesserSpin(place)] : [place];
    const all = this.#wantsMinis ? [...best].flatMap(withMini) : best;
    const { outOfReach } = this.#memory;
    const barred = outOfReach.size > 0 && outOfReach.get(position.hash());
    if (!barred) return all;
    // A place that cannot be spun into may still be slid into.
    const within = (place: Landing): Landing[] =>
      !barred.has(place) ? [place] : spinOf(place) === NO_SPIN ? [] : within(withLesserSpin(place));
    return [...all].flatMap(within);
  }

  #mayDo(position: Position, { counts, outline }: Task, pieces: number): boolean {
    const { parts } = this.#puzzle;
    for (let part = 0; part < parts.length; part++) {
      const count = counts[part];
      if (count > 0 && !mayMake(position, parts[part].thing, count, pieces, this.#isExact)) {
        return false;
      }
    }
    return pieces > 0 && (outline?.mayBeBuilt(stockOf(position, pieces), pieces) ?? true);
  }

  /** The costlier proof, which holds only where the pieces are too few to clear another row first. */
  #mayTile(position: Position, { counts }: Task, pieces: number): boolean {
    return this.#tilings.every(
      (tiling, part) =>
        !tiling ||
        counts[part] !== 1 ||
        canFill(position, tiling.lines + 1, pieces, false) ||
        tiling.exists(position, stockOf(position, pieces), pieces),
    );
  }

  #play(position: Position, place: Landing): void {
    position.play(place);
    // Runs also matter to the garbage that they cancel.
    if (!this.#countsRuns && position.incoming === 0) position.streak = position.chain = 0;
  }

  #countsAfter({ clear }: Position, counts: readonly number[]): readonly number[] {
    if (clear.count === 0) return counts;
    return this.#puzzle.parts.map(({ made }, part) => Math.max(0, counts[part] - made(clear)));
  }
}
