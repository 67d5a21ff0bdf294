import { duel, pressure, selfPlay } from '../../.config/tuning/self-play.js';
import { playing } from '../../dist/bot/levels/create-bot.js';
import { solve } from '../../dist/bot/index.js';
import { LEVELS } from '../../dist/bot/levels/levels.js';
import { findLandings, MOST_LANDINGS } from '../../dist/bot/moves/reach.js';
import { Search } from '../../dist/bot/search/search.js';
import { ATTACK, LEAGUE } from '../../dist/bot/search/weights.js';
import { aimOf, positionOf } from '../../dist/bot/sight.js';
import { atOnce } from '../../dist/bot/work.js';
import { Game, stateOf } from '../../dist/engine/game.js';
import { tracedTasks } from './browser.js';

// The tuning has seen none of these seeds.
const SEEDS = ['north', 'east', 'south'];
const PIECES = 500;
const THINK_TIMES = (process.env.THINK ?? '2 30').split(' ').map(Number);
const MATCHES = 12;

const playBy = (game, level) => {
  for (const action of atOnce(playing(stateOf(game), LEVELS[level - 1]))) game.perform(action);
};

/** Runs in the page: dist/tetris-bot.js plays `versus`, with five previews and no word of garbage. */
async function playInWorker(rules, seed, garbage, thinkTime) {
  const { Game } = await import('/dist/engine/index.js');
  const { placements } = await import('/dist/bot/index.js');
  const { placementOf } = await import('/dist/bot/moves/forms.js');
  const { readMove } = await import('/dist/bot/protocol/messages.js');
  const { cellsOf } = await import('/dist/engine/snapshot.js');
  const { stateOf } = await import('/dist/engine/game.js');
  const worker = new Worker('/dist/tetris-bot.js');
  const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await next();
  const game = new Game({ mode: 'versus', rules, seed });
  const { kicks, spins, attack } = stateOf(game).rules;
  worker.postMessage({ type: 'rules', kicks, spins, attack });
  await next();
  const waits = [];
  let isTold = false;
  for (const lines of garbage) {
    if (game.over) break;
    game.addGarbage(lines);
    const state = stateOf(game);
    for (const batch of state.incoming) batch.dueAt &&= 0;
    const rows = state.stack.toRows(40).reverse();
    const start = {
      type: 'start',
      hold: state.held,
      queue: [state.steered.type, ...state.next.slice(0, 5)],
      combo: state.streak,
      back_to_back: state.lastClearWasHard,
      chain: state.lastClearWasHard ? state.backToBack + 1 : 0,
      board: rows.map((row) =>
        [...row].map((cell) => (cell === '.' ? null : cell.replace('X', 'G'))),
      ),
    };
    if (!isTold) worker.postMessage(start);
    await new Promise((resolve) => setTimeout(resolve, thinkTime));
    const asked = performance.now();
    worker.postMessage({ type: 'suggest' });
    const [best] = (await next()).moves;
    waits.push(performance.now() - asked);
    const wanted = JSON.stringify([cellsOf(state, placementOf(readMove(best))), best.spin]);
    const move = placements(game).find(
      ({ cells, spin }) => JSON.stringify([cells, spin]) === wanted,
    );
    const { dealt, incomingLines } = state;
    for (const action of move.actions) game.perform(action);
    // Garbage may have risen, which takes a new start.
    isTold = incomingLines === 0;
    worker.postMessage(isTold ? { type: 'play', move: best } : { type: 'stop' });
    for (const piece of isTold ? state.next.slice(5 - (state.dealt - dealt), 5) : []) {
      worker.postMessage({ type: 'new_piece', piece });
    }
  }
  worker.terminate();
  const { stats, pieces } = game.snapshot();
  return { attack: stats.attack / pieces, isLost: game.over, waits };
}

export async function botStrength(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  const waits = [];
  console.log(`\nAttack a piece in a worker, over ${PIECES} pieces on each of three seeds`);
  for (const [rules, thinkTime] of ['modern', 'league'].flatMap((name) =>
    THINK_TIMES.map((ms) => [name, ms]),
  )) {
    for (const rate of [0, 0.4]) {
      const games = [];
      for (const seed of SEEDS) {
        const garbage = Array.from({ length: PIECES }, pressure(seed, rate));
        games.push(await page.evaluate(playInWorker, rules, seed, garbage, thinkTime));
      }
      waits.push(...games.flatMap((game) => game.waits));
      const attacks = games.map(({ attack }) => attack.toFixed(2)).join(', ');
      const lost = games.filter(({ isLost }) => isLost).length;
      console.log(
        `  ${rules}, ${thinkTime} ms, ${rate} lines a piece coming in: ${attacks}; lost ${lost}`,
      );
    }
  }
  waits.sort((a, b) => a - b);
  const [median, most, slowest] = [0.5, 0.99, 1].map((share) =>
    waits[Math.ceil(waits.length * share) - 1].toFixed(1),
  );
  console.log(`  suggest is answered in ${median} ms; 99% in ${most}; the slowest in ${slowest}`);
  await page.close();
}

/** The longest tasks, by their CPU time, in half a minute against the top level. */
export async function botTasks(browser, url) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  await page.evaluate('contender.reset()');
  await page.waitForFunction('document.querySelector("[autoplay]").lines > 3');
  const tasks = await tracedTasks(
    page,
    () => new Promise((resolve) => setTimeout(resolve, 30_000)),
  );
  console.log('\nA match against level 10');
  for (const name of ['thinking and playing', 'frames']) {
    const times = tasks
      .filter(({ draws }) => draws === (name === 'frames'))
      .map(({ tdur = 0 }) => tdur / 1000)
      .sort((a, b) => b - a);
    const over = times.filter((ms) => ms > 10).length;
    console.log(`  ${name}: ${over} of ${times.length} tasks over 10 ms, at most ${times[0]}`);
  }
  await page.close();
}

const EFFORT = 3000;
const GAMES = Number(process.env.GAMES ?? 500);

export function topOuts() {
  const games = Array.from({ length: GAMES }, (_, game) =>
    selfPlay({
      rules: 'modern',
      weights: ATTACK,
      effort: EFFORT,
      seed: `fresh ${game}`,
      pieces: PIECES,
      rate: 0.4,
    }),
  );
  const attack = games.reduce((sum, game) => sum + game.attack, 0) / GAMES;
  const lost = games.filter(({ losses }) => losses > 0).length;
  console.log(
    `\nUnder pressure it topped out in ${lost} of ${GAMES} games, with ${attack.toFixed(3)} attack a piece`,
  );
}

export function leagueDuels() {
  let won = 0;
  // Each seed is played twice, with either side moving first.
  for (let game = 0; game < GAMES; game++) {
    const rivals = game % 2 ? [ATTACK, LEAGUE] : [LEAGUE, ATTACK];
    won += Number(
      rivals[duel({ rules: 'league', rivals, effort: EFFORT, seed: `duel ${game >> 1}` })] ===
        LEAGUE,
    );
  }
  console.log(
    `\nUnder league rules, their weights beat the modern ones in ${won} of ${GAMES} games`,
  );
}

export function searchSpeed() {
  const before = process.memoryUsage().arrayBuffers;
  const search = new Search();
  const megabytes = (process.memoryUsage().arrayBuffers - before) / 1e6;
  const landings = new Int32Array(MOST_LANDINGS);
  const game = new Game({ mode: 'versus', seed: SEEDS[0] });
  let [positions, ms] = [0, 0];
  for (let piece = 0; piece < 100; piece++) {
    const start = performance.now();
    const position = positionOf(stateOf(game));
    const firsts = [...landings.subarray(0, findLandings(position, landings))];
    search.begin(position, firsts, aimOf(stateOf(game), position));
    search.think(100_000);
    [positions, ms] = [positions + search.positions, ms + performance.now() - start];
    playBy(game, 7);
  }
  console.log(
    `\nThe search: ${(positions / ms / 1000).toFixed(1)} million positions a second, in ${megabytes} MB`,
  );
}

export function solveSpeed() {
  const orders = (letters) =>
    letters.length === 3
      ? ['']
      : [...letters].flatMap((it) => orders(letters.replace(it, '')).map((rest) => it + rest));
  const timesOf = (board, queues) =>
    queues
      .map((queue) => {
        const game = new Game({ mode: 'puzzle', goal: 'all clear', board, queue });
        const start = performance.now();
        if (solve(game, { halfTurns: false }).result === 'unknown') process.exitCode = 1;
        return performance.now() - start;
      })
      .sort((a, b) => a - b);
  const fours = orders('IJLOSTZ');
  for (const [board, queues] of [
    ['XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X', fours],
    ['XXXXX_____/XXXXXX____/XXXXXXX___/XXXXXX____', fours.map((order) => `I${order}`)],
    [
      'XXX/XXX/XXX/XXX',
      fours.filter((_, index) => index % 8 === 0).map((it, index) => it + fours[index * 5]),
    ],
  ]) {
    const times = timesOf(board, queues).map((ms) => ms.toFixed(1));
    console.log(`solve, ${board}: median ${times[times.length >> 1]} ms, slowest ${times.at(-1)}`);
  }
}

/** One round, with each level at its own speed. Returns the index of the winner. */
function round(levels, seed) {
  const games = levels.map(() => new Game({ mode: 'versus', seed }));
  const due = levels.map((level) => 1 / LEVELS[level - 1].speed);
  games.forEach((game, side) =>
    game.on('garbage-send', ({ lines }) => games[1 - side].addGarbage(lines)),
  );
  while (!games.some(({ over }) => over)) {
    const side = Number(due[1] < due[0]);
    playBy(games[side], levels[side]);
    due[side] += 1 / LEVELS[levels[side] - 1].speed;
  }
  return games.findIndex(({ over }) => !over);
}

export function ladder() {
  console.log(`\nMatches of first to two won against the level below, of ${MATCHES}`);
  for (let level = 2; level <= LEVELS.length; level++) {
    let won = 0;
    for (let match = 0; match < MATCHES; match++) {
      const wins = [0, 0];
      while (Math.max(...wins) < 2) wins[round([level - 1, level], `${level} ${match} ${wins}`)]++;
      won += Number(wins[1] === 2);
    }
    console.log(`  level ${level}: ${won}`);
  }
}
