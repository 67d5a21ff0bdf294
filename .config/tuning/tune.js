import { ATTACK } from '../../dist/bot/search/weights.js';
import { createRandom, roll } from '../../dist/engine/random.js';
import { selfPlay } from './self-play.js';

// Tunes the weights by an evolution strategy: each generation tries pairs of opposite changes on the
// same seeds, and moves toward those that did best. It prints the weights for src/bot/search/weights.ts.
// Usage: npm run tune -- [generations] [effort] [name of the run]

const [generations = 100, effort = 2500, run = 'tuning'] = process.argv.slice(2);
const PAIRS = 12;
const PIECES = 200;
/** A lost game costs as much as this many lines of attack. */
const LOSS = 25;
const NAMES = Object.keys(ATTACK).filter((name) => name !== 'attack' && name !== 'goal');

const random = createRandom(run, 'changes');
const weights = { ...ATTACK };

/** The sum of twelve even rolls is as good as normal. */
const normal = () =>
  Array.from({ length: 12 }, () => roll(random, 1000) / 1000).reduce((a, b) => a + b) - 6;

function fitness(candidate, seed) {
  const games = [0, 0.55].map((rate) =>
    selfPlay({ weights: candidate, effort, seed: `${seed} ${rate}`, pieces: PIECES, rate }),
  );
  return games.reduce((sum, { attack, losses }) => sum + attack - (losses * LOSS) / PIECES, 0) / 2;
}

function changed(change, times) {
  const entries = NAMES.map((name, index) => [name, weights[name] + change[index] * times]);
  return { ...weights, ...Object.fromEntries(entries) };
}

for (let generation = 0; generation < generations; generation++) {
  const trials = Array.from({ length: PAIRS }, (_, pair) => {
    const change = NAMES.map((name) => normal() * (Math.abs(weights[name]) * 0.22 + 3));
    const seed = `${run} ${generation} ${pair}`;
    return { change, results: [1, -1].map((sign) => fitness(changed(change, sign), seed)) };
  });
  const gains = trials.map(({ results: [up, down] }) => up - down);
  const spread = Math.hypot(...gains) / Math.sqrt(PAIRS);
  const pace = (0.7 - (0.45 * generation) / generations) / PAIRS / spread;
  trials.forEach(({ change }, pair) => Object.assign(weights, changed(change, gains[pair] * pace)));
  const mean = trials.flatMap(({ results }) => results).reduce((a, b) => a + b) / PAIRS / 2;
  const rounded = Object.entries(weights).map(([name, value]) => [name, +value.toFixed(1)]);
  console.log(generation, mean.toFixed(3), JSON.stringify(Object.fromEntries(rounded)));
}
