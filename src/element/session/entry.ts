import { MODES } from '../../engine/modes/index.js';
import { meritOf } from '../../engine/modes/mode.js';
import { GAME_SETTINGS } from '../../engine/options/setup.js';
import { contradiction } from './next-game.js';
import type { NextGame } from './next-game.js';
import type { Summary } from './running-game.js';

/** A finished game, as a form would submit it. */
export interface FormEntry extends Summary {
  replay: string;
}

/** Whether a game was dealt as the page's settings alone would deal it, so that a server can expect it. */
export const isPagesOwn = (game: Summary, next: NextGame): boolean =>
  game.beginning === 'settings' && !contradiction(game, { ...next, fixed: [...GAME_SETTINGS] });

/**
 * A game that met its goal beats one that did not. Then they go as their mode ranks them, and
 * unfinished races by score.
 */
export function isBetter(game: Summary, other: Summary): boolean {
  const merits = ({ reason, setup, duration, score }: Summary): number[] => {
    const [mode, isDone] = [MODES[setup.mode], reason === 'goal'];
    return [
      Number(isDone),
      isDone || mode.rankedBy !== 'time' ? meritOf(mode, { score, duration }) : score,
    ];
  };
  const [own, others] = [game, other].map(merits);
  return (own[0] - others[0] || own[1] - others[1]) > 0;
}
