import { countOf } from '../../engine/goals.js';
import type { GameState } from '../../engine/state.js';
import type { Limits } from '../moves/limits.js';
import { restOfGoal } from '../sight.js';
import { solving } from '../solve.js';
import type { Outcome } from '../solve.js';
import { outlineOf } from '../solver/marks.js';
import type { Memory } from '../solver/memory.js';
import type { Outline } from '../solver/outline.js';
import type { Work } from '../work.js';

/** Undefined if nothing of these marks is left to build, or if they cannot be built. */
export function lessonIn(
  game: GameState,
  marks: readonly string[],
  pieces: number,
): Outline | undefined {
  const outline = outlineOf(game, marks, pieces);
  return outline?.cells.length ? outline : undefined;
}

/** A solution of a puzzle that builds the page's marks, if a tenth of this effort finds one. */
export function* solvingByMarks(
  game: GameState,
  marks: readonly string[],
  effort: number,
  attempt: { limits: Limits; memory: Memory },
): Work<Outcome | undefined> {
  const goal = restOfGoal(game);
  const outline = countOf(goal, 'target') === 0 && lessonIn(game, marks, Infinity);
  const outcome = outline && (yield* solving(game, goal, effort / 10, { ...attempt, outline }));
  return outcome && outcome.result === 'solved' ? outcome : undefined;
}
