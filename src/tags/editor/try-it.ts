import type { TetrisGame } from '../../element/index.js';
import type { WholePosition } from '../../fumen/positions/index.js';
import { lendMarks } from '../lend-marks.js';
import { playable } from './drawing/edits.js';
import { setupOf } from './exchange/markup.js';

/** Plays a page in a game. Its marks take the place of the game's own, for as long as that game is on screen. */
export function tryIn(game: TetrisGame, page: WholePosition): void {
  const { held = null, goal = null, ...setup } = setupOf(page);
  game.scrollIntoView?.({ block: 'center', behavior: 'instant' });
  // These are the rules that the check goes by, and that copied markup gets.
  game.start({ setup: { ...setup, held, goal, rules: 'modern', timeLimit: null } });
  lendMarks(game, playable(page).marks);
}
