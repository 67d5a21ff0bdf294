import { countOf } from '../goals.js';
import { dealGreyRow } from './grey-rows.js';
import { endless } from './mode.js';
import type { Ground, Mode } from './mode.js';

/** Brings up grey rows until half of the well is grey, or the goal's count has been dealt. */
function prepare(game: Ground): void {
  const { stack, setup, goals } = game;
  const total = countOf(goals, 'garbage') || Infinity;
  // In `rain`, rows that are cleared stay in the well for a moment.
  let grey = -stack.fullRows().filter((y) => stack.hasGrey(y)).length;
  for (let y = 0; y < stack.height; y++) grey += Number(stack.hasGrey(y));
  while (grey < setup.rows >> 1 && game.greyDealt < total && dealGreyRow(game)) grey++;
}

export const dig: Mode = { ...endless, goal: '10 garbage', race: true, rankedBy: 'time', prepare };
