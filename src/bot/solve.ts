import type { Game } from '../engine/game.js';
import { countOf, parseGoal, readGoals } from '../engine/goals.js';
import type { Goal } from '../engine/goals.js';
import { refuse, trueOrFalse } from '../engine/options/parsers.js';
import { resolveStrictly } from '../engine/options/setup.js';
import { perform } from '../engine/play/inputs.js';
import { lockPiece } from '../engine/play/locking.js';
import { copyOfState } from '../engine/state.js';
import type { GameState } from '../engine/state.js';
import { effortOption, stateFrom } from './arguments.js';
import type { Landing } from './moves/forms.js';
import { NO_LIMITS } from './moves/limits.js';
import type { Limits } from './moves/limits.js';
import { movesOf, moveTo } from './moves/paths.js';
import type { Move } from './moves/paths.js';
import { counterOf, positionOf, requireCovered, restOfGoal } from './sight.js';
import { outlineOf, targetRowsOf } from './solver/marks.js';
import { Memory } from './solver/memory.js';
import type { Outline } from './solver/outline.js';
import { Solver } from './solver/solver.js';
import { atOnce, watched } from './work.js';
import type { Work } from './work.js';

export interface Solution {
  /** `unknown` if the effort ran out. */
  result: 'solved' | 'impossible' | 'unknown';
  /** Each move's actions play it after the one before. */
  moves: Move[];
}

export interface SolveOptions {
  /** Such as `all clear` or `2 t-spin doubles`, counted from now. By default, the rest of the game's own. */
  goal?: string;
  halfTurns?: boolean;
  /** How long to try, in positions. */
  effort?: number;
}

export const ALL_CLEAR: readonly Goal[] = [{ thing: 'all clear', count: 1 }];

/** About a second's work. */
export const SOLVING_EFFORT = 9_000_000;

export interface Attempt {
  limits?: Limits;
  /** How many of the next pieces it may see. */
  previews?: number;
  /** A shape to build on the way, unless the goal has a target. */
  outline?: Outline;
  /** From earlier attempts at this puzzle, with these limits. */
  memory?: Memory;
  /** Hears the share of the effort that has been used. */
  onProgress?: (share: number) => void;
}

export interface Outcome extends Solution {
  /** Whether more effort could settle an `unknown`. */
  hasRunOut?: boolean;
}

/** Changes the game. */
export function playMove(game: GameState, { actions }: Move): void {
  const { pieces } = game;
  for (const action of actions) perform(game, action);
  // Without a hard drop, the piece would lock when its delay is over.
  if (game.pieces === pieces && game.steered) lockPiece(game, game.steered);
}

/** It stops short at a landing that the player's keys, or the lock delay, do not allow. */
function movesAlong(game: GameState, line: Landing[], limits: Limits): Move[] {
  const copy = copyOfState({ ...game, tape: null, goals: [] });
  const moves: Move[] = [];
  for (const place of line) {
    const move = moveTo(copy, place, limits);
    if (!move) break;
    playMove(copy, move);
    moves.push(move);
  }
  return moves;
}

/** Each part of `goals` has the count that is still to be made. */
export function* solving(
  game: GameState,
  goals: readonly Goal[],
  effort: number,
  { limits = NO_LIMITS, previews, outline: lesson, memory, onProgress }: Attempt = {},
): Work<Outcome> {
  if (goals.length === 0 && !lesson) return { result: 'solved', moves: [] };
  const hasTarget = countOf(goals, 'target') > 0;
  const outline = hasTarget ? outlineOf(game, targetRowsOf(game), Infinity) : lesson;
  if (!game.steered || (hasTarget && (!outline || game.target?.isSpoiled))) {
    return { result: 'impossible', moves: [] };
  }
  const counted = goals.filter(({ thing }) => thing !== 'target');
  const parts = counted.map((goal) => ({ thing: goal.thing, made: counterOf(game, goal) }));
  const root = positionOf(game, limits, previews);
  const firsts = [...movesOf(game, limits).keys()];
  const solver = new Solver(
    { root, firsts, parts, counts: counted.map(({ count }) => count), outline },
    effort,
    // With garbage waiting, lines are given up once it would rise. They must not be remembered as dead ends.
    memory && root.incoming === 0 ? memory : new Memory(),
  );
  for (;;) {
    const line = yield* watched(solver.solve(), () => onProgress?.(solver.progress));
    if (!line) break;
    const moves = movesAlong(game, line, limits);
    if (moves.length === line.length) {
      solver.keep(line);
      return { result: 'solved', moves };
    }
    solver.ruleOut(line.slice(0, moves.length + 1));
    yield;
  }
  // In `dig` and `survival`, grey rows may be still to come.
  const isOpen =
    countOf(goals, 'point') > 0 ||
    game.mode.prepare !== undefined ||
    game.mode.riseAfter !== undefined;
  const result = solver.isExhaustive && !isOpen ? 'impossible' : 'unknown';
  return { result, moves: [], hasRunOut: solver.progress === 1 };
}

/** Finds moves that reach a goal with the pieces that a player knows, or proves that there are none. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const state = requireCovered(stateFrom(game));
  const { goal, halfTurns, effort } = resolveStrictly<{
    goal: Goal[];
    halfTurns: boolean;
    effort: number;
  }>(
    {
      goal: {
        parse: (text) => readGoals(parseGoal(text, state.rules, state.target !== null)),
        default: () => restOfGoal(state),
      },
      halfTurns: { parse: trueOrFalse, default: () => true },
      effort: effortOption(SOLVING_EFFORT),
    },
    options,
  );
  if (goal.length === 0 && state.goals.length === 0) {
    refuse('This game has no goal. Give one, as in {goal: "all clear"}.');
  }
  const limits: Limits = { ...NO_LIMITS, lacks: halfTurns ? [] : ['rotate180'] };
  const { result, moves } = atOnce(solving(state, goal, effort, { limits }));
  return { result, moves };
}
