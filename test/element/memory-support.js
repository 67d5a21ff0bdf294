import { Game } from '../../dist/engine/index.js';
import { button, part } from './support.js';

export const stored = (kind = '') =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`tetris-game:${kind}`))
    .sort();

export const dump = () => Object.fromEntries(stored().map((key) => [key, localStorage[key]]));

export const labels = (node) =>
  [...node.querySelectorAll('button')].map(
    (each) => each.getAttribute('aria-label') ?? each.textContent.trim(),
  );

/** The figures of a panel or a screen, by their labels. */
export const figures = (game, name) =>
  Object.fromEntries(
    [...part(game, name).querySelectorAll('dt')].map((term) => [
      term.textContent.trim(),
      term.nextElementSibling.textContent.trim(),
    ]),
  );

export async function click(game, label) {
  await game.updateComplete;
  button(game, label).click();
  await game.updateComplete;
}

/** Starts a game, and drops this many pieces. */
export function drop(game, pieces) {
  game.start();
  for (let count = 0; count < pieces; count++) game.perform('hardDrop');
  return game;
}

export async function finish(game, pieces = 2) {
  drop(game, pieces).stop();
  await game.updateComplete;
  return game.score;
}

/** One piece, and then this many milliseconds. */
export function replayOf(ms, options = { cols: 7 }) {
  const game = new Game(options);
  game.perform('hardDrop');
  game.advance(ms);
  game.end();
  return game.replay();
}
