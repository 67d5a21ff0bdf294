import type { EndReason } from '../events.js';
import { THINGS } from '../goals.js';
import { writeReplay } from '../records/replay.js';
import type { Lock } from '../rules/rule-set.js';
import { cellsOf, totalsOf } from '../snapshot.js';
import type { GameState } from '../state.js';
import { copyOfStats } from '../stats.js';
import { isBuilt } from '../target.js';

export function levelAt({ rules, mode, setup, time }: GameState, lines: number): number {
  if (mode.race) return setup.startLevel;
  return rules.level(setup.startLevel, lines) + Math.floor(time / rules.timePerLevel);
}

/** How many of its things a part of the goal still lacks. */
export function leftOf({ goals, lines, score, achieved }: GameState, part: number): number {
  const { thing, count } = goals[part];
  const made = thing === 'line' ? lines : thing === 'point' ? score : (achieved[part] ?? 0);
  return Math.max(0, count - made);
}

export const hasMetGoal = (game: GameState): boolean =>
  game.goals.length > 0 && game.goals.every((_, part) => leftOf(game, part) === 0);

export function countTowardsGoal(game: GameState, lock: Lock): void {
  const { goals, achieved, target, stack } = game;
  if (goals.length === 0) return;
  game.achieved = goals.map(({ thing, count }, part) => {
    if (thing === 'target') return Number(target !== null && isBuilt(target, stack));
    return (achieved[part] ?? 0) + (lock.count > 0 ? THINGS[thing](lock, count) : 0);
  });
}

/** Tells where the steered piece now is, if it has moved since this was last asked. */
export function reportMove(game: GameState): void {
  const { steered, movedBy: action } = game;
  game.movedBy = null;
  if (!steered || !action) return;
  game.listener?.([
    { type: 'piece-move', detail: { type: steered.type, cells: cellsOf(game, steered), action } },
  ]);
}

/** Tells of the score and the level, if they differ from what was last told. */
export function reportProgress(game: GameState): void {
  const { score, level, reportedScore, reportedLevel } = game;
  game.reportedScore = score;
  game.reportedLevel = level;
  if (score !== reportedScore) {
    game.changes?.push({
      type: 'score-change',
      detail: { score, previous: reportedScore, delta: score - reportedScore },
    });
  }
  if (level !== reportedLevel) {
    game.changes?.push({ type: 'level-change', detail: { level, previous: reportedLevel } });
  }
}

export function finish(game: GameState, reason: EndReason): void {
  reportProgress(game);
  game.reason = reason;
  game.steered = null;
  game.falling = [];
  game.changes?.push({
    type: 'game-over',
    detail: {
      ...totalsOf(game),
      reason,
      replay: writeReplay(game),
      stats: copyOfStats(game.stats),
    },
  });
}
