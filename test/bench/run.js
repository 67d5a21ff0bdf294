import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { serve } from '../../demo/static-server.js';
import { Game } from '../../dist/engine/index.js';
import { launchChrome } from '../support/browser.js';
import { bundleOfCore, gzippedKb } from '../support/bundle.js';
import {
  commandCost,
  cost,
  firstClickCost,
  longTasksInAMinute,
  arrival,
  pieceCost,
  pressesInNextFrame,
  slowPhone,
  startUpCost,
  wakeUps,
} from './browser.js';
import { coachCosts } from './coach.js';
import { PAGES } from './pages.js';
import {
  botStrength,
  botTasks,
  ladder,
  leagueDuels,
  searchSpeed,
  solveSpeed,
  topOuts,
} from './search.js';
import { sizes } from './size.js';
import { seekCost } from './training.js';
import { viewerCosts } from './viewer.js';

// `npm run bench` runs every section. Name some to run only those: `npm run bench -- moves size`.

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const here = fileURLToPath(new URL('.', import.meta.url));

if (!existsSync(`${here}node_modules`))
  execSync('npm ci --legacy-peer-deps', { cwd: here, stdio: 'inherit' });
const { buildSync } = await import('esbuild');
const bundle = (entry, format) =>
  buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    define: { 'process.env.NODE_ENV': '"production"' },
  }).outputFiles[0].text;
const rivalScript = bundle('./rival.js', 'iife');
const { code: coreScript } = await bundleOfCore();

/** Runs each measure in turn, round after round, and prints the medians. */
async function compare(title, unit, measures) {
  const samples = Object.keys(measures).map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, measure] of Object.values(measures).entries())
      samples[index].push(await measure());
  }
  const medians = samples.map((values) => values.sort((a, b) => a - b)[values.length >> 1]);
  console.log(`\n${title}`);
  Object.keys(measures).forEach((name, index) => {
    console.log(
      `  ${name.padEnd(24)}${medians[index].toFixed(2).padStart(12)} ${unit}  ` +
        `${(medians[index] / medians[0]).toFixed(2)} ×`,
    );
  });
}

/** A turn, three shifts and a hard drop for each piece, with a new game after each top-out. */
function placementsASecond(create, step, isOver, [turn, left, right, drop]) {
  const start = performance.now();
  let game = create();
  let placements = 0;
  for (; placements % 1000 > 0 || performance.now() - start < 1000; placements++) {
    const sides = [
      [left, left, left],
      [right, right, right],
      [left, right, right],
    ][placements % 3];
    game = step(game, turn);
    for (const shift of sides) game = step(game, shift);
    game = step(game, drop);
    if (isOver(game)) game = create();
  }
  return (placements * 1000) / (performance.now() - start);
}

const server = await serve(
  { '/dist/': `${here}../../dist` },
  {
    handle({ url }, response) {
      const page = PAGES[url.split('?')[0]];
      if (url === '/core.js') return response.end(coreScript);
      if (url === '/rival.js') return response.end(rivalScript);
      return page && response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    },
  },
);
const browser = await launchChrome({ hasTabs: true });
// None of these pieces completes a line, as none of the rival's does.
const ours = (cols, rows, queue = 'TLSZ') =>
  `${server.url}/ours?cols=${cols}&rows=${rows}&queue=${queue}`;
const rival = `${server.url}/rival`;
const costOf = (url, scenario) => () => cost(browser, url, scenario);

const MOVES = {
  actions: Array.from({ length: 120 }, (_, index) => (index % 4 < 2 ? 'left' : 'right')),
};
const DROPS = { actions: Array(3).fill('hardDrop'), trials: 8 };
const CLEAR = { before: ['rotateRight'], actions: ['hardDrop'], trials: 2 };

const MODULE = { url: '/dist/tetris-loader.js', type: 'module' };
const ARRIVALS = {
  'the loader, far from the game': ['far', MODULE],
  'the loader, at the game': ['near', MODULE],
  'the core': ['near', { url: '/core.js' }],
  'the whole game': ['near', { url: '/dist/tetris-game.min.js' }],
};

const SECTIONS = {
  piece: () =>
    compare('A whole piece', 'ms', {
      'react-tetris': () => pieceCost(browser, rival),
      '10 × 20': () => pieceCost(browser, ours(10, 20)),
    }),
  startup: () =>
    compare('From the script to the first screen', 'ms', {
      'react-tetris': () => startUpCost(browser, `${rival}-to-come`, '/rival.js'),
      'the whole game': () =>
        startUpCost(browser, `${server.url}/ours-to-come`, '/dist/tetris-game.min.js'),
      'the core alone': () => startUpCost(browser, `${server.url}/ours-to-come`, '/core.js'),
    }),
  async arrival() {
    console.log('\nA page with a paragraph over the game and one under it');
    for (const [name, [page, script]] of Object.entries(ARRIVALS)) {
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++)
        rounds.push(await arrival(browser, `${server.url}/${page}`, script));
      const { kB, ms, shift } = rounds.sort((a, b) => a.ms - b.ms)[ROUNDS >> 1];
      console.log(
        `  ${name.padEnd(32)}${kB.toFixed(1)} kB, ${ms.toFixed(0)} ms, layout shift ${shift.toFixed(3)}`,
      );
    }
  },
  firstClick: () =>
    compare('A click on Start, by a pointer that has moved there', 'ms', {
      'the whole game': () => firstClickCost(browser, `${server.url}/ours-alone`),
    }),
  commands: () =>
    compare('At 200 × 200', 'ms', {
      start: () => commandCost(browser, ours(200, 200), ['start']),
      pause: () => commandCost(browser, ours(200, 200), ['start', 'pause']),
      resume: () => commandCost(browser, ours(200, 200), ['start', 'pause', 'resume']),
    }),
  moves: () =>
    compare('One sideways move', 'ms', {
      'react-tetris': costOf(rival, MOVES),
      '10 × 20': costOf(ours(10, 20), MOVES),
      '100 × 100': costOf(ours(100, 100), MOVES),
      'an empty frame': costOf(ours(10, 20), { actions: Array(120).fill(null) }),
    }),
  drops: () =>
    compare('Hard drop with lock', 'ms', {
      'react-tetris': costOf(rival, DROPS),
      '10 × 20': costOf(ours(10, 20), DROPS),
    }),
  clears: () =>
    compare('A four-line clear', 'ms', {
      '10 × 20': costOf(ours(10, 20, 'I'), CLEAR),
      '100 × 100': costOf(ours(100, 100, 'I'), CLEAR),
      '200 × 200': costOf(ours(200, 200, 'I'), CLEAR),
    }),
  latency: async () =>
    console.log(
      `\nKey presses drawn by the next frame: ${await pressesInNextFrame(browser, ours(10, 20))} of 40`,
    ),
  wakeups: async () => console.log('\nWake-ups a second:', await wakeUps(browser, ours(10, 20))),
  ten: async () =>
    console.log(
      '\nTen self-playing games, one minute:',
      await longTasksInAMinute(browser, `${server.url}/ten`),
    ),
  async phone() {
    console.log('\nA minute of fast play, and an all clear, at four times slowdown');
    for (const effects of ['full', 'off'])
      console.log(`  effects="${effects}"`, await slowPhone(browser, ours(10, 20), effects, 60));
  },
  async engine() {
    const { init, update } = await import(
      `data:text/javascript,${encodeURIComponent(bundle('react-tetris/lib/models/Game.js', 'esm'))}`
    );
    await compare('Placements a second', '', {
      'react-tetris': () =>
        placementsASecond(init, update, ({ state }) => state === 'LOST', [
          'FLIP_CLOCKWISE',
          'MOVE_LEFT',
          'MOVE_RIGHT',
          'HARD_DROP',
        ]),
      engine: () =>
        placementsASecond(
          () => new Game(),
          (game, action) => (game.perform(action), game),
          ({ over }) => over,
          ['rotateRight', 'left', 'right', 'hardDrop'],
        ),
    });
  },
  replay: () => execSync('node --expose-gc replay.js', { cwd: here, stdio: 'inherit' }),
  async seek() {
    for (const minutes of [10, 100]) {
      const page = await browser.newPage();
      await page.goto(ours(10, 20));
      console.log(`A replay of ${minutes} minutes ${await seekCost(page, minutes)}`);
      await page.close();
    }
  },
  search: searchSpeed,
  solve: solveSpeed,
  strength: () => botStrength(browser, `${server.url}/blank`),
  levels: ladder,
  topOuts,
  leagueDuels,
  async thinking() {
    await botTasks(browser, `${server.url}/match`);
    const hits = await pressesInNextFrame(browser, `${server.url}/match`);
    console.log(`  key presses drawn by the next frame: ${hits} of 40`);
  },
  coach: () => coachCosts(browser, `${server.url}/coached`),
  viewer: () => viewerCosts(browser, server.url),
  versus: () => execSync('node versus.js', { cwd: here, stdio: 'inherit' }),
  verdicts: () => execSync('node verdicts.js', { cwd: here, stdio: 'inherit' }),
  club: () => execSync('node club.js', { cwd: here, stdio: 'inherit' }),
  contest: () => execSync('node contest.js', { cwd: here, stdio: 'inherit' }),
  async size() {
    console.log('\nGzipped');
    const all = { 'react-tetris with React': gzippedKb(rivalScript), ...(await sizes()) };
    for (const [name, kB] of Object.entries(all))
      console.log(`  ${name.padEnd(30)}${kB.toFixed(1).padStart(6)} kB`);
  },
};

try {
  console.log(
    `${await browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; ` +
      `medians of ${ROUNDS} rounds`,
  );
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS))
    await SECTIONS[name]();
} finally {
  await browser.close();
  server.close();
}
