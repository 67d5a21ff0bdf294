import type { Game } from '../engine/game.js';
import { parseGoal, readGoal, THINGS } from '../engine/goals.js';
import type { Goal } from '../engine/goals.js';
import { refuse, trueOrFalse } from '../engine/options/parsers.js';
import { resolveStrictly } from '../engine/options/setup.js';
import { perform } from '../engine/play/inputs.js';
import { lockPiece } from '../engine/play/locking.js';
import { leftOfGoal } from '../engine/play/progress.js';
import type { Clear, Lock } from '../engine/rules/rule-set.js';
import { copyOfState } from '../engine/state.js';
import type { GameState } from '../engine/state.js';
import { effortOption, stateFrom } from './arguments.js';
import type { Landing } from './moves/forms.js';
import { movesOf, moveTo } from './moves/paths.js';
import type { Move } from './moves/paths.js';
import { positionOf, requireCovered } from './sight.js';
import { Solver } from './solver/solver.js';
import { atOnce } from './work.js';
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
  /** The most positions to try. */
  effort?: number;
}

const USUAL_EFFORT = 30_000_000;

/** Points for drops depend on the path, and are left out. */
function counter({ rules, level }: GameState, thing: Goal['thing']): (clear: Clear) => number {
  if (thing === 'point') return (clear) => rules.score({ ...clear, level } as Lock, () => level);
  return thing === 'line' ? ({ count }): number => count : THINGS[thing];
}

/** Changes the game. */
export function playMove(game: GameState, { actions }: Move): void {
  const { pieces } = game;
  for (const action of actions) perform(game, action);
  // Without a hard drop, the piece would lock when its delay is over.
  if (game.pieces === pieces && game.steered) lockPiece(game, game.steered);
}

/** Null if the lock delay leaves no time for one of them. */
function movesAlong(game: GameState, line: Landing[], halfTurns: boolean): Move[] | null {
  const copy = copyOfState({ ...game, tape: null, goal: null });
  const moves: Move[] = [];
  for (const place of line) {
    const move = moveTo(copy, place, halfTurns);
    if (!move) return null;
    playMove(copy, move);
    moves.push(move);
  }
  return moves;
}

/** `count` is how many of the thing are still to be made. */
export function* solving(
  game: GameState,
  { thing, count }: Goal,
  effort: number,
  { halfTurns = true, previews = Infinity } = {},
): Work<Solution> {
  if (count === 0) return { result: 'solved', moves: [] };
  if (!game.steered) return { result: 'impossible', moves: [] };
  const root = positionOf(game, halfTurns, previews);
  const firsts = [...movesOf(game, halfTurns).keys()];
  const solver = new Solver({ root, firsts, thing, count, made: counter(game, thing) }, effort);
  const line = yield* solver.solve();
  const moves = line && movesAlong(game, line, halfTurns);
  if (moves) return { result: 'solved', moves };
  // In `dig`, grey rows may be still to come.
  const isOpen = thing === 'point' || game.mode.prepare !== undefined;
  return { result: !line && solver.isExhaustive && !isOpen ? 'impossible' : 'unknown', moves: [] };
}

export const restOfGoal = (game: GameState): Goal | null =>
  game.goal && { thing: game.goal.thing, count: leftOfGoal(game) };

/** Finds moves that reach a goal with the pieces that a player knows, or proves that there are none. */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  const state = requireCovered(stateFrom(game));
  const { goal, halfTurns, effort } = resolveStrictly<{
    goal: Goal | null;
    halfTurns: boolean;
    effort: number;
  }>(
    {
      goal: {
        parse: (text) => readGoal(parseGoal(text, state.rules)),
        default: () => restOfGoal(state),
      },
      halfTurns: { parse: trueOrFalse, default: () => true },
      effort: effortOption(USUAL_EFFORT),
    },
    options,
  );
  if (!goal) refuse('This game has no goal. Give one, as in {goal: "all clear"}.');
  return atOnce(solving(state, goal, effort, { halfTurns }));
}
