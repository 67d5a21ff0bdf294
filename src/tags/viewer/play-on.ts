import type { TetrisGame } from '../../element/index.js';
import { MAX_SIZE } from './position.js';
import type { Position } from './position.js';

/** Rows that a game has above a position, at the least. */
const ROOM_TO_PLAY = 4;
const MIN_COLS = 4;

/** Whether the page leaves the mode open, and its rows. A board sets the player's choices aside. */
function askPage(game: TetrisGame): { isModeOpen: boolean; rows: number } {
  const takeBack = game.lend({ mode: 'practice', board: '.' });
  const { mode, rows } = game;
  takeBack();
  return { isModeOpen: mode === 'practice', rows };
}

/** Whether a piece of the board lies on the outline of another, so that the marks cannot be built. */
function contradicts(board: string[], marks: string[]): boolean {
  const isPiece = (letter = '.'): boolean => !'.X'.includes(letter);
  return marks.some((row, index) =>
    [...row].some((wanted, col) => {
      const there = board[index + board.length - marks.length]?.[col];
      return isPiece(wanted) && isPiece(there) && there !== wanted;
    }),
  );
}

/** Hides the page's marks for as long as the game on screen has this board. */
function hideMarks(game: TetrisGame): void {
  const boardNow = (): string => game.snapshot().setup.board.join();
  const [board, takeBack] = [boardNow(), game.lend({ marks: [] }, { force: true })];
  const check = (): void => {
    if (boardNow() === board) return;
    takeBack();
    game.removeEventListener('status-change', check);
  };
  game.addEventListener('status-change', check);
}

/** Starts a game from a position. Its own pieces stand in where the position gives none. */
export function playOn(game: TetrisGame, { board, held, queue }: Position, cols: number): void {
  // A completed line would have been cleared.
  const rows = board.filter((row) => row.length < cols || row.includes('.'));
  const top = rows.findIndex((row) => /[^.]/.test(row));
  const standing = top < 0 ? ['.'.repeat(cols)] : rows.slice(top);
  const page = askPage(game);
  const setup = {
    mode: page.isModeOpen ? ('practice' as const) : undefined,
    rows: Math.min(MAX_SIZE, Math.max(page.rows, standing.length + ROOM_TO_PLAY)),
    cols: Math.max(cols, MIN_COLS),
    board: standing,
    queue: queue || undefined,
    held: queue ? held : (held ?? undefined),
  };
  game.scrollIntoView?.({ block: 'center', behavior: 'instant' });
  game.start({ setup });
  if (contradicts(standing, game.marks)) hideMarks(game);
}
