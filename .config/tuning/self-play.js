import { HOLDS, placementOf, spinOf } from '../../dist/bot/moves/forms.js';
import { findLandings, MOST_LANDINGS } from '../../dist/bot/moves/reach.js';
import { Search } from '../../dist/bot/search/search.js';
import { aimOf, positionOf } from '../../dist/bot/sight.js';
import { Game, stateOf } from '../../dist/engine/game.js';
import { createRandom, roll } from '../../dist/engine/random.js';

const PREVIEWS = 5;
const search = new Search();
const landings = new Int32Array(MOST_LANDINGS);

/** Puts the piece straight in its place, since finding the actions would take as long as the search. */
export function playBest(game, weights, effort) {
  const state = stateOf(game);
  const position = positionOf(state, undefined, PREVIEWS);
  const firsts = [...landings.subarray(0, findLandings(position, landings))];
  search.begin(position, firsts, { ...aimOf(state, position), weights }, effort);
  search.thinkInRound(Infinity);
  const values = search.values();
  const place = firsts[values.indexOf(Math.max(...values))];
  if (place & HOLDS) game.perform('hold');
  Object.assign(state.steered, placementOf(place));
  state.lastMove = ['slide', 'turn', 'far-kick'][spinOf(place)];
  game.perform('hardDrop');
}

/** Garbage for each piece: attacks of 1 to 4 lines that average `rate` lines a piece. */
export function pressure(seed, rate) {
  const random = createRandom(seed, 'pressure');
  return () => (roll(random, 1000) < (rate / 2.5) * 1000 ? 1 + roll(random, 4) : 0);
}

/** Adds garbage that has already waited out the rules' delay. */
function attackWith(game, lines) {
  game.addGarbage(lines);
  for (const batch of stateOf(game).incoming) batch.dueAt &&= 0;
}

/**
 * Lines of attack a piece. After a loss a new game goes on, and the loss is counted. `peril` grows
 * with the time spent near the top, and so tells of losses that are too rare to count.
 */
export function selfPlay({ rules, weights, effort, seed, pieces, rate }) {
  const incoming = pressure(seed, rate);
  let [attack, losses, peril] = [0, 0, 0];
  let game = new Game({ mode: 'versus', rules, seed });
  for (let piece = 0; piece < pieces; piece++) {
    attackWith(game, incoming());
    playBest(game, weights, effort);
    peril += Math.max(0, stateOf(game).stack.height - 12) ** 2;
    if (!game.over) continue;
    attack += game.snapshot().stats.attack;
    game = new Game({ mode: 'versus', rules, seed: `${seed} ${++losses}` });
  }
  return {
    attack: (attack + game.snapshot().stats.attack) / pieces,
    losses,
    peril: peril / pieces,
  };
}

/** Two sets of weights take turns, a piece each, until one tops out. Returns the index of the winner. */
export function duel({ rules, rivals, effort, seed }) {
  const games = rivals.map(() => new Game({ mode: 'versus', rules, seed }));
  games.forEach((game, side) =>
    game.on('garbage-send', ({ lines }) => attackWith(games[1 - side], lines)),
  );
  for (let side = 0; !games.some(({ over }) => over); side = 1 - side)
    playBest(games[side], rivals[side], effort);
  return games.findIndex(({ over }) => !over);
}
