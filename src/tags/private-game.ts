import type { TetrisGame } from '../element/index.js';

const EVENTS = [
  ...['score-change', 'level-change', 'status-change', 'game-start', 'game-over', 'sound-cue'],
  ...['piece-spawn', 'piece-move', 'piece-lock', 'line-clear', 'settings-change', 'records-change'],
];

/** A game for a tag's own use. It stores nothing, and a page that follows its own games does not hear it. */
export function createPrivateGame(document: Document): TetrisGame {
  const game = Object.assign(document.createElement('tetris-game'), { noStorage: true });
  for (const type of EVENTS) game.addEventListener(type, (event) => event.stopPropagation());
  return game;
}
