import type { PieceType } from '../../engine/pieces.js';
import type { GameState } from '../../engine/state.js';
import { NO_LIMITS } from '../moves/limits.js';
import type { Move } from '../moves/paths.js';
import { restOfGoal } from '../sight.js';
import { ALL_CLEAR, solving, SOLVING_EFFORT } from '../solve.js';
import type { Solution } from '../solve.js';
import { Memory } from '../solver/memory.js';
import type { Work } from '../work.js';
import { solvingByMarks } from './lesson.js';
import { after } from './reasons.js';
import type { Player } from './reasons.js';

// A move is said to have lost a solution only with a proof on each side: one before it, and none after.

/** Nobody is blamed for missing an all clear that was more pieces off than this. */
const NEAR = 3;
const FOR_AN_ALL_CLEAR = 50_000;
const MOST_SHOWN = 7;

/** The pieces that a player had for the next moves, the one in hold first. */
export function piecesAfter(game: GameState, move: Move): PieceType[] {
  const { held, steered, next } = after(game, move);
  return [held ?? [], steered?.type ?? [], next].flat().slice(0, MOST_SHOWN);
}

/** The moves of an all clear that was near, if the move played left none with the pieces in sight. */
export function* missedAllClear(
  game: GameState,
  played: Move,
  player: Player,
): Work<Move[] | undefined> {
  const next = after(game, played);
  const { moves } = yield* solving(game, ALL_CLEAR, FOR_AN_ALL_CLEAR, player);
  if (moves.length === 0 || moves.length > NEAR || next.stats.perfects > game.stats.perfects) {
    return undefined;
  }
  const { result } = yield* solving(next, ALL_CLEAR, FOR_AN_ALL_CLEAR, player);
  return result === 'impossible' ? moves : undefined;
}

/** What became of a puzzle: `open` if a solution was left, or else the turn that lost the last one. */
export type Fate = 'open' | 'unsolvable' | 'unknown' | { index: number; better: Move };

/** Goes back from the end, since every position before one with a solution has one too. */
export function* fateOf(
  turns: { game: GameState; played: Move | undefined }[],
  { limits, marks = [] }: Player,
): Work<Fate> {
  const memory = new Memory();
  const settle = (game: GameState, attempt = { limits, memory }): Work<Solution> =>
    solving(game, restOfGoal(game), SOLVING_EFFORT, attempt);
  const last = turns.at(-1);
  if (!last?.played) return 'unknown';
  const end = yield* settle(after(last.game, last.played));
  if (end.result !== 'impossible') return end.result === 'solved' ? 'open' : 'unknown';
  for (let index = turns.length - 1; index >= 0; index--) {
    yield;
    const { game } = turns[index];
    const found = yield* settle(game);
    if (found.result === 'unknown') return 'unknown';
    if (found.result === 'impossible') continue;
    const { moves } =
      (yield* solvingByMarks(game, marks, SOLVING_EFFORT, { limits, memory })) ?? found;
    return { index, better: moves[0] };
  }
  // A player with other keys might solve it.
  const { result } = yield* settle(turns[0].game, { limits: NO_LIMITS, memory: new Memory() });
  return result === 'impossible' ? 'unsolvable' : 'unknown';
}
