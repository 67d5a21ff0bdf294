import { readGoals } from '../engine/goals.js';
import type { Goal } from '../engine/goals.js';
import { MODES } from '../engine/modes/index.js';
import type { ModeName } from '../engine/modes/index.js';
import { isRankedByClock } from '../engine/modes/mode.js';
import { challengeOf } from '../engine/options/setup.js';
import type { Setup } from '../engine/options/setup.js';
import type { FlatPiece } from '../engine/picture.js';
import { CELL_LETTERS } from '../engine/pieces.js';
import type { PieceType } from '../engine/pieces.js';
import { ruleSetFor } from '../engine/rules/index.js';

/** What a set-up's rules and mode imply, for a tag that has only a snapshot to go by. */
export interface Implied {
  goals: Goal[];
  /** In ms. */
  timeLimit: number | null;
  /** Whether the game's own panel has a clock. */
  hasClock: boolean;
  hasGravity: boolean;

  /** A piece as it lies in hold. */
  flat(type: PieceType): FlatPiece;
}

export const isRankedByTime = (mode: ModeName): boolean => isRankedByClock(MODES[mode]);

export function impliedBy(setup: Setup): Implied {
  const mode = MODES[setup.mode];
  const { goal, timeLimit } = challengeOf(setup);
  const { shapes } = ruleSetFor(setup.rules).rotation;
  return {
    goals: goal ? readGoals(goal) : [],
    timeLimit: timeLimit && timeLimit * 1000,
    hasClock: mode.race || timeLimit !== null,

    hasGravity: !mode.waits,
    flat: (type) => ({ shape: shapes[type][0], color: CELL_LETTERS.indexOf(type) }),
  };
}
