import { stateOf } from '../../engine/game.js';
import { Game } from '../../engine/index.js';
import type { GameState } from '../../engine/state.js';
import { NO_LIMITS } from '../moves/limits.js';
import type { Limits } from '../moves/limits.js';
import { movesOf } from '../moves/paths.js';
import type { Move } from '../moves/paths.js';
import { depthOf, isCovered, positionOf, restOfGoal } from '../sight.js';
import { ALL_CLEAR, solving, SOLVING_EFFORT } from '../solve.js';
import type { Outcome } from '../solve.js';
import { targetRowsOf } from '../solver/marks.js';
import { Memory } from '../solver/memory.js';
import { ranking, USUAL_EFFORT } from '../suggest.js';
import type { Work } from '../work.js';
import { lessonIn, solvingByMarks } from './lesson.js';
import { isSameLock } from './locks.js';
import type { Placed } from './locks.js';

export type Advice =
  /** A `guess` is for a puzzle of which it is not known whether a solution is left. */
  | { kind: 'move'; move: Move; basis: 'plan' | 'all-clear' | 'guess'; mayLookFurther?: boolean }
  /** With 0 undos, only a restart leads back to a solution. With null, none was found. */
  | { kind: 'lost'; undos: number | null }
  | { kind: 'unsolvable' | 'needs-other-keys' | 'not-covered' | 'none' };

export interface HintRequest {
  game: Game;
  /** How many next pieces the player sees. A puzzle's whole queue counts as known. */
  previews: number;
  /** The page's own. */
  marks: readonly string[];
  /** Whether the player has asked for a longer look. */
  isPatient: boolean;
  onProgress: (share: number) => void;
}

/** Outside a puzzle a hint needs no proof, and so should come at once. */
const [FOR_A_GOAL, FOR_AN_ALL_CLEAR] = [500_000, 150_000];
const PATIENCE = 5;
/** On the way back, so many positions may stay unsettled before the rest get only a glance. */
const [MOST_UNSETTLED, GLANCE] = [3, 50_000];
/** A hint may need several searches, so each fills this share of what is left of the progress bar. */
const SHARE_OF_A_SEARCH = 0.8;

/** Gives hints to one player in one set-up, and keeps what it has found out from each to the next. */
export class Adviser {
  readonly limits: Limits;
  readonly #memory = new Memory();
  #progress = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  *advise(question: HintRequest): Work<Advice> {
    const game = stateOf(question.game);
    this.#progress = 0;
    if (!isCovered(game)) return { kind: 'not-covered' };
    if (!game.mode.queueOnly || game.goals.length === 0) {
      return yield* this.#inOpenPlay(game, question);
    }
    const effort = SOLVING_EFFORT * (question.isPatient ? PATIENCE : 1);
    const { result, moves, hasRunOut } = yield* this.#settle(game, effort, question);
    if (moves.length > 0) return { kind: 'move', move: moves[0], basis: 'plan' };
    if (result === 'impossible') return yield* this.#wayBack(question);
    const move = yield* this.#bestMove(game, Infinity);
    return move
      ? { kind: 'move', move, basis: 'guess', mayLookFurther: hasRunOut }
      : { kind: 'none' };
  }

  /** The way to the same lock from where the piece is now, if there still is one. */
  wayTo(game: Game, lock: Placed): Move | undefined {
    return [...movesOf(stateOf(game), this.limits).values()].find((move) => isSameLock(move, lock));
  }

  *#inOpenPlay(game: GameState, question: HintRequest): Work<Advice> {
    const { limits } = this;
    const previews = game.mode.queueOnly ? Infinity : question.previews;
    const rest = restOfGoal(game);
    const goals = rest.filter(({ thing }) => thing !== 'target');
    const hasGoal = goals.length > 0;
    const inSight = depthOf(positionOf(game, limits, previews), game.mode.queueOnly);
    // The pieces in sight may build only a part of a target, so it is followed as marks are.
    const outline = lessonIn(
      game,
      goals.length < rest.length ? targetRowsOf(game) : question.marks,
      inSight,
    );
    if (outline) {
      const { moves } = yield* solving(game, outline.spare > 0 ? [] : goals, FOR_A_GOAL, {
        limits,
        previews,
        outline,
      });
      if (moves.length > 0) return { kind: 'move', move: moves[0], basis: 'plan' };
    }
    const { moves } = yield* solving(
      game,
      hasGoal ? goals : ALL_CLEAR,
      hasGoal ? FOR_A_GOAL : FOR_AN_ALL_CLEAR,
      { limits, previews },
    );
    if (moves.length > 0) {
      return { kind: 'move', move: moves[0], basis: hasGoal ? 'plan' : 'all-clear' };
    }
    const move = yield* this.#bestMove(game, previews);
    return move ? { kind: 'move', move, basis: 'plan' } : { kind: 'none' };
  }

  *#bestMove(game: GameState, previews: number): Work<Move | undefined> {
    const { limits } = this;
    return (yield* ranking(game, movesOf(game, limits), USUAL_EFFORT, { previews, limits })).at(0);
  }

  /** Solves a puzzle's position, by way of the page's marks if that can be done. */
  *#settle(game: GameState, effort: number, { marks, onProgress }: HintRequest): Work<Outcome> {
    const attempt = { limits: this.limits, memory: this.#memory };
    const byMarks = yield* solvingByMarks(game, marks, effort, attempt);
    if (byMarks) return byMarks;
    const before = this.#progress;
    return yield* solving(game, restOfGoal(game), effort, {
      ...attempt,
      onProgress: (share) =>
        onProgress((this.#progress = before + (1 - before) * share * SHARE_OF_A_SEARCH)),
    });
  }

  *#wayBack(question: HintRequest): Work<Advice> {
    const copy = question.game.clone();
    let unsettled = 0;
    for (let undos = 1; copy.perform('undo'); undos++) {
      yield;
      const effort = unsettled < MOST_UNSETTLED ? SOLVING_EFFORT / 2 : GLANCE;
      const { result } = yield* this.#settle(stateOf(copy), effort, question);
      if (result === 'solved') return { kind: 'lost', undos };
      if (result === 'unknown') unsettled++;
    }
    // The first piece may only have been lowered too far.
    const start = stateOf(new Game(stateOf(copy).setup));
    const { result } = yield* this.#settle(start, SOLVING_EFFORT, question);
    if (result === 'solved') return { kind: 'lost', undos: 0 };
    if (result === 'unknown') return { kind: 'lost', undos: null };
    const unlimited = yield* solving(start, restOfGoal(start), SOLVING_EFFORT, {
      limits: NO_LIMITS,
    });
    return { kind: unlimited.result === 'impossible' ? 'unsolvable' : 'needs-other-keys' };
  }
}
