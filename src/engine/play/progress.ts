import type { EndReason } from '../events.js';
import { writeReplay } from '../records/replay.js';
import { totalsOf } from '../snapshot.js';
import type { GameState } from '../state.js';

export function levelAt({ rules, mode, setup, time }: GameState, lines: number): number {
  if (mode.race) return setup.startLevel;
  return rules.level(setup.startLevel, lines) + Math.floor(time / rules.timePerLevel);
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
    detail: { ...totalsOf(game), reason, replay: writeReplay(game) },
  });
}
