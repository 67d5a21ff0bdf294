import type { TetrisGame } from '../element/index.js';

const loans = new WeakMap<TetrisGame, () => void>();

/** Puts marks in the place of the page's, for as long as the game on screen has this board. */
export function lendMarks(game: TetrisGame, marks: readonly string[]): void {
  loans.get(game)?.();
  const boardNow = (): string => game.snapshot().setup.board.join();
  const [board, takeBack] = [boardNow(), game.lend({ marks }, { force: true })];
  const check = (): unknown => boardNow() === board || end();
  const end = (): void => {
    takeBack();
    game.removeEventListener('status-change', check);
  };
  loans.set(game, end);
  game.addEventListener('status-change', check);
}
