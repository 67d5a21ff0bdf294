import type { TetrisGame } from '../../element/index.js';
import { contradicts, MAX_SIZE, MIN_SIZE, withoutFullRows } from '../../kit/parsers.js';
import { lendMarks } from '../lend-marks.js';
import type { Position } from './position.js';

/** Rows that a game has above a position, at the least. */
const ROOM_TO_PLAY = 4;

/** Whether the page leaves the mode open, and its rows. A board sets the player's choices aside. */
function askPage(game: TetrisGame): { isModeOpen: boolean; rows: number } {
  const takeBack = game.lend({ mode: 'practice', board: '.' });
  const { mode, rows } = game;
  takeBack();
  return { isModeOpen: mode === 'practice', rows };
}

/** Starts a game from a position. Its own pieces stand in where the position gives none. */
export function playOn(game: TetrisGame, { board, held, queue }: Position, cols: number): void {
  const rows = withoutFullRows(board, board, cols);
  const top = rows.findIndex((row) => /[^.]/.test(row));
  const standing = top < 0 ? ['.'.repeat(cols)] : rows.slice(top);
  const page = askPage(game);
  const setup = {
    mode: page.isModeOpen ? ('practice' as const) : undefined,
    rows: Math.min(MAX_SIZE, Math.max(page.rows, standing.length + ROOM_TO_PLAY)),
    cols: Math.max(cols, MIN_SIZE),
    board: standing,
    queue: queue || undefined,
    held: queue ? held : (held ?? undefined),
  };
  game.scrollIntoView?.({ block: 'center', behavior: 'instant' });
  game.start({ setup });
  if (contradicts(standing, game.marks)) lendMarks(game, []);
}
