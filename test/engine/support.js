import { readFileSync } from 'node:fs';
import { chooseMove, Game } from 'tetris-game-element/engine';

export const RULE_SETS = ['modern', 'league', 'classic', 'arcade', 'simple', 'timed', 'rain'];
export const MODES = [
  'endless',
  'marathon',
  'sprint',
  'ultra',
  'dig',
  'survival',
  'untimed',
  'practice',
  'puzzle',
  'versus',
];
export const ACTIONS = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateRight',
  'rotateLeft',
  'rotate180',
  'hold',
];
const EVENTS = [
  'piece-lock',
  'line-clear',
  'garbage-send',
  'score-change',
  'level-change',
  'piece-spawn',
  'game-over',
];

export const readData = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));

export const newGame = (options) => new Game({ seed: 'test', ...options });

/** Performs words such as `rotateRight left*3 sink hardDrop`. `wall-left` shifts all the way. */
export function play(game, script) {
  for (const word of script.split(/\s+/).filter(Boolean)) {
    const [action, times = 1] = word.split('*');
    if (action === 'sink') while (game.perform('softDrop'));
    else if (action === 'lock') lock(game);
    else if (action.startsWith('wall-')) while (game.perform(action.slice(5)));
    else for (let count = 0; count < times; count++) game.perform(action);
  }
  return game;
}

/** Soft drops until the piece locks, as the older rule sets allow. */
function lock(game) {
  const { pieces } = game.snapshot();
  while (game.snapshot().pieces === pieces && game.perform('softDrop'));
}

export function waitForPiece(game) {
  while (!game.over && !game.snapshot().piece) game.advance(game.wakeIn);
}

/** Has the bot place some pieces, with `ms` before each action. */
export function playBot(game, pieces, ms = 0) {
  for (let piece = 0; piece < pieces && !game.over; piece++) {
    waitForPiece(game);
    for (const action of chooseMove(game)) {
      game.advance(ms);
      game.perform(action);
    }
  }
  return game;
}

export function listen(game) {
  const events = [];
  for (const type of EVENTS) game.on(type, (detail) => events.push({ type, detail }));
  return Object.defineProperties(events, {
    of: {
      value: (wanted) => events.filter(({ type }) => type === wanted).map(({ detail }) => detail),
    },
    types: { get: () => events.map(({ type }) => type) },
  });
}

export const cells = (game) => game.snapshot().piece.cells;
export const leftEdge = (game) => Math.min(...cells(game).map(({ col }) => col));
export const bottomRow = (game) => Math.max(...cells(game).map(({ row }) => row));
export const spots = (game) =>
  cells(game)
    .map(({ row, col }) => `${row},${col}`)
    .join(' ');

export function stack(game) {
  const { board } = game.snapshot();
  const top = board.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : board.slice(top);
}

/** A shaft on the right, `depth` rows deep, under a cell that keeps the board from emptying. */
export const shaft = (depth) => ['X', ...Array(depth).fill('XXXXXXXXX.')];
export const INTO_SHAFT = 'rotateRight wall-right hardDrop';

/** A four-column well where each flat I clears one line. */
export function lineMill(options) {
  const game = newGame({ cols: 4, queue: 'I'.repeat(400), ...options });
  const clearUpTo = (lines) => {
    while (game.lines < lines && !game.over) {
      waitForPiece(game);
      if (!game.perform('hardDrop')) lock(game);
    }
    return game;
  };
  return { game, clearUpTo };
}

/** The first pieces that a game deals. It tops out slowly, in the tallest well. */
export function dealt(options, count) {
  const game = newGame({ rows: 200, ...options, rules: { base: options.rules, hardDrop: true } });
  const types = [];
  while (types.length < count) {
    waitForPiece(game);
    types.push(game.snapshot().piece.type);
    game.perform('hardDrop');
  }
  return types;
}
