import { ATTACK, LEAGUE } from '../../dist/bot/search/weights.js';
import { createRandom, roll } from '../../dist/engine/random.js';
import { selfPlay } from './self-play.js';

// Tunes the weights by an evolution strategy: each generation tries pairs of opposite changes on the
// same seeds, and moves toward those that did best. It prints the weights for src/bot/search/weights.ts.
// Usage: npm run tune -- [modern or league] [generations] [effort] [name of the run] [weights to tune]

const [rules = 'modern', generations = 100, effort = 2500, run = 'tuning', ...only] =
  process.argv.slice(2);
const PAIRS = 12;
const PIECES = 200;
/** A lost game costs as much as this many lines of attack. */
const LOSS = 25;
/** And a unit of peril, as this many lines a piece. */
const PERIL = 0.04;
const FIXED = ['attack', 'goal', ...(rules === 'league' ? [] : ['charge', 'otherSpin'])];
const NAMES = only.length > 0 ? only : Object.keys(ATTACK).filter((name) => !FIXED.includes(name));

const random = createRandom(run, 'changes');
const weights = { ...(rules === 'league' ? LEAGUE : ATTACK) };

/** The sum of twelve even rolls is as good as normal. */
const normal = () =>
  Array.from({ length: 12 }, () => roll(random, 1000) / 1000).reduce((a, b) => a + b) - 6;

function fitness(candidate, seed) {
  const games = [0.3, 0.8].map((rate) =>
    selfPlay({ rules, weights: candidate, effort, seed: `${seed} ${rate}`, pieces: PIECES, rate }),
  );
  return (
    games.reduce(
      (sum, { attack, losses, peril }) => sum + attack - peril * PERIL - (losses * LOSS) / PIECES,
      0,
    ) / 2
  );
}

function changed(change, times) {
  const entries = NAMES.map((name, index) => [name, weights[name] + change[index] * times]);
  return { ...weights, ...Object.fromEntries(entries) };
}

for (let generation = 0; generation < generations; generation++) {
  const trials = Array.from({ length: PAIRS }, (_, pair) => {
    const change = NAMES.map(
      (name) => normal() * (Math.abs(weights[name]) * 0.22 + (name === 'alert' ? -1 : 2)),
    );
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
