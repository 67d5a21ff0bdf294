import { countOf } from '../goals.js';
import { raiseRow } from '../play/rows.js';
import { createRandom, roll } from '../random.js';
import { endless } from './mode.js';
import type { Ground, Mode } from './mode.js';

/** Brings up grey rows until half of the well is grey, or the goal's count has been dealt. */
function prepare(game: Ground): void {
  const { stack, setup, goals } = game;
  const total = countOf(goals, 'garbage') || Infinity;
  // In `rain`, rows that are cleared stay in the well for a moment.
  let grey = -stack.fullRows().filter((y) => stack.hasGrey(y)).length;
  for (let y = 0; y < stack.height; y++) grey += Number(stack.hasGrey(y));
  for (; grey < setup.rows >> 1 && game.greyDealt < total; grey++) {
    const step = 1 + roll(createRandom(setup.seed, `gap ${game.greyDealt}`), setup.cols - 1);
    const gap = (game.lastGap + step) % setup.cols;
    if (!raiseRow(game, gap)) return;
    game.lastGap = gap;
    game.greyDealt++;
  }
}

export const dig: Mode = { ...endless, goal: '10 garbage', race: true, rankedBy: 'time', prepare };
