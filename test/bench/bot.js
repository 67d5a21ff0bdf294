import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { chooseMove, Game } from '../../dist/engine/index.js';

const SEEDS = ['one', 'two', 'three', 'four', 'five'];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function place(game) {
  for (const action of chooseMove(game)) game.perform(action);
}

function attack() {
  for (const seed of SEEDS) {
    const game = new Game({ seed, mode: 'versus' });
    let sent = 0;
    game.on('garbage-send', ({ lines }) => (sent += lines));
    for (let piece = 0; piece < 5000 && !game.over; piece++) place(game);
    const { pieces } = game.snapshot();
    console.log(
      `versus, seed ${seed}: ${(sent / pieces).toFixed(3)} lines a piece over ${pieces} pieces`,
    );
  }
}

function largestWell() {
  // Nearly full rows are the dear case: a placement that clears one has the whole well rated again.
  const tall = Array(190).fill(`${'X'.repeat(199)}.`);
  for (const [name, board] of Object.entries({ empty: [], 'nearly full': tall })) {
    const game = new Game({ seed: 'wide', rows: 200, cols: 200, board });
    const times = [];
    while (times.length < 300 && !game.over) {
      const start = performance.now();
      const actions = chooseMove(game);
      times.push(performance.now() - start);
      for (const action of actions) game.perform(action);
    }
    times.sort((a, b) => a - b);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((ms) => ms.toFixed(1));
    console.log(`chooseMove, 200 × 200, ${name}: median ${median} ms, slowest ${slowest} ms`);
  }
}

function memory() {
  const heaps = [];
  let game = new Game({ seed: 'hour' });
  for (let piece = 0; piece <= 7200; piece++) {
    if (game.over) game = new Game({ seed: piece });
    place(game);
    game.advance(500);
    if (piece % 1200 > 0) continue;
    collectGarbage();
    heaps.push(Math.round(process.memoryUsage().heapUsed / 1000));
  }
  console.log(
    `heap every 10 minutes at 2 pieces a second, replay recorded: ${heaps.join(', ')} kB`,
  );
}

function survival() {
  for (const seed of SEEDS) {
    const game = new Game({ seed });
    while (game.lines < 100_000 && !game.over) place(game);
    console.log(`modern, seed ${seed}: ${game.lines} lines${game.over ? ', topped out' : ''}`);
    if (game.over) process.exitCode = 1;
  }
}

attack();
largestWell();
memory();
survival();
