import { raiseRow } from '../play/rows.js';
import { createRandom, roll } from '../random.js';
import type { Ground } from './mode.js';

/** Brings up a mode's next grey row, whose gap is never over the last one's. Returns false if there is no room. */
export function dealGreyRow(game: Ground): boolean {
  const { seed, cols } = game.setup;
  const gap =
    (game.lastGap + 1 + roll(createRandom(seed, `gap ${game.greyDealt}`), cols - 1)) % cols;
  if (!raiseRow(game, gap)) return false;
  game.lastGap = gap;
  game.greyDealt++;
  return true;
}
