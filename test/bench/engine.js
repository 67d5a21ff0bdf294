import { fileURLToPath } from 'node:url';
import { chooseMove, Game } from '../../dist/engine/index.js';

const SETUP = { seed: 'bench' };

/** The bot's inputs for one game, worked out beforehand so that its thinking is not timed. */
export function planInputs(pieces = 2000) {
  const game = new Game(SETUP);
  const inputs = [];
  for (let piece = 0; piece < pieces; piece++) {
    for (const action of chooseMove(game)) {
      game.perform(action);
      inputs.push(action);
    }
  }
  return { inputs, pieces, score: game.score };
}

/** Placements a second of CPU time in `modern`, through `perform`, with the replay recorded. */
export function measurePlacements({ inputs, pieces, score } = planInputs(), games = 100) {
  const start = process.cpuUsage();
  for (let count = 0; count < games; count++) {
    const game = new Game(SETUP);
    for (const action of inputs) game.perform(action);
    if (game.score !== score) throw new Error('The game went another way.');
  }
  const { user, system } = process.cpuUsage(start);
  return (games * pieces * 1e6) / (user + system);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const plan = planInputs();
  const rounds = Array.from({ length: 9 }, () => measurePlacements(plan)).sort((a, b) => a - b);
  const [slowest, median, fastest] = [0, 4, 8].map((at) =>
    Math.round(rounds[at]).toLocaleString('en'),
  );
  console.log(`${median} placements a second (median of 9 rounds, ${slowest} to ${fastest})`);
  console.log(`${(plan.inputs.length / plan.pieces).toFixed(2)} inputs a placement`);
}
