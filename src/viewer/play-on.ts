import type { Position } from './position.js';

/** As much of a `<tetris-game>` as is needed. The game itself may not be in the same bundle. */
interface Playable extends HTMLElement {
  start?: () => void;
  rows: number;
}

/** Rows that a game has above a position, at the least. */
const ROOM_TO_PLAY = 4;
const MIN_COLS = 4;

/** Starts a game from a position. Returns false if the element is no game, or not yet one. */
export function playOn(
  element: HTMLElement | null,
  { board, held, queue }: Position,
  cols: number,
): boolean {
  const game = element as Playable | null;
  if (typeof game?.start !== 'function') return false;
  const own = (name: string): string | null => game.getAttribute(name);
  // A completed line would have been cleared.
  const rows = board.filter((row) => row.length < cols || row.includes('.'));
  const standing = rows.slice(
    Math.max(
      0,
      rows.findIndex((row) => /[^.]/.test(row)),
    ),
  );
  // The pieces that the game's own markup gives stand in where the position gives none.
  Object.assign(game, {
    rows: own('rows'),
    cols: Math.max(cols, MIN_COLS),
    board: standing,
    queue: queue || own('queue'),
    held: queue ? held : (held ?? own('held')),
    mode: own('mode') ?? 'practice',
  });
  if (game.rows < standing.length + ROOM_TO_PLAY) {
    game.rows = Math.min(200, standing.length + ROOM_TO_PLAY);
  }
  game.scrollIntoView?.({ block: 'center', behavior: 'instant' });
  game.start();
  return true;
}
