import type { EndReason } from '../events.js';
import { writeReplay } from '../records/replay.js';
import { cellsOf, totalsOf } from '../snapshot.js';
import type { GameState } from '../state.js';
import { copyOfStats } from '../stats.js';

export function levelAt({ rules, mode, setup, time }: GameState, lines: number): number {
  if (mode.race) return setup.startLevel;
  return rules.level(setup.startLevel, lines) + Math.floor(time / rules.timePerLevel);
}

/** How many of the goal's things are still to be made. Infinity without a goal. */
export function leftOfGoal({ goal, lines, score, achieved }: GameState): number {
  if (!goal) return Infinity;
  const made = goal.thing === 'line' ? lines : goal.thing === 'point' ? score : achieved;
  return Math.max(0, goal.count - made);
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
