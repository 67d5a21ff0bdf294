import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as engine from 'tetris-game-element/engine';
import { bottomRow, lineMill, listen, newGame, play, stack } from './support.js';

test('the entry exports only its contract', () => {
  assert.deepEqual(Object.keys(engine), ['Game', 'chooseMove', 'readReplay', 'verifyReplay']);
});

test('a snapshot is a plain copy', () => {
  const game = newGame({ rows: 4, cols: 5, board: 'x#_t', queue: 'I,O t szjl' });
  const snapshot = game.snapshot();
  assert.deepEqual(snapshot, {
    rows: 4,
    cols: 5,
    board: ['.....', '.....', '.....', 'XX.T.'],
    piece: { type: 'I', cells: [0, 1, 2, 3].map((col) => ({ row: 0, col })) },
    ghost: [0, 1, 2, 3].map((col) => ({ row: 2, col })),
    setup: {
      rules: 'modern',
      rows: 4,
      cols: 5,
      startLevel: 1,
      queue: 'IOTSZJL',
      mode: 'endless',
      board: ['XX.T'],
      seed: 'test',
      das: 167,
      arr: 33,
      softDropFactor: 20,
    },
    held: null,
    canHold: true,
    next: [...'OTSZJL'],
    score: 0,
    level: 1,
    lines: 0,
    pieces: 0,
    duration: 0,
    incoming: 0,
    due: 0,
    sent: 0,
    combo: 0,
    backToBack: 0,
    stats: {
      keys: 0,
      finesseFaults: 0,
      clears: [0, 0, 0, 0],
      spins: 0,
      perfects: 0,
      maxCombo: 0,
      maxBackToBack: 0,
      attack: 0,
      received: 0,
    },
  });
  snapshot.next.length = 0;
  assert.equal(game.snapshot().next.length, 6);
});

test('one lock fires its events in order, with one score-change', () => {
  const { game, clearUpTo } = lineMill();
  const previous = clearUpTo(9).score;
  const events = listen(game);
  game.perform('hardDrop');
  assert.deepEqual(
    [...events],
    [
      {
        type: 'piece-lock',
        detail: {
          type: 'I',
          cells: [0, 1, 2, 3].map((col) => ({ row: 19, col })),
          spin: 'none',
          fewest: null,
        },
      },
      {
        type: 'line-clear',
        detail: {
          count: 1,
          rows: [19],
          lines: 10,
          spin: 'none',
          combo: 9,
          backToBack: false,
          perfect: true,
        },
      },
      { type: 'score-change', detail: { score: previous + 1388, previous, delta: 1388 } },
      { type: 'level-change', detail: { level: 2, previous: 1 } },
      { type: 'piece-spawn', detail: { type: 'I', next: [...'IIIIII'], held: null } },
    ],
  );
});

test('events caused by a listener queue behind those already due', () => {
  const game = newGame();
  const off = game.on('piece-lock', () => {
    off();
    game.end('stopped');
    assert.equal(game.over, true);
  });
  const events = listen(game);
  game.perform('hardDrop');
  assert.deepEqual(events.types, ['piece-lock', 'score-change', 'piece-spawn', 'game-over']);
});

test("a listener's error reaches the caller after the game has done its work", () => {
  const game = newGame();
  game.on('piece-lock', () => assert.fail('from a listener'));
  const events = listen(game);
  assert.throws(() => game.advance(50_000), /from a listener/);
  assert.equal(game.snapshot().duration, 50_000);
  assert.equal(events.of('piece-spawn').length, 2);
});

test('sixty slices of a sixtieth are one second', () => {
  const game = newGame();
  for (let frame = 0; frame < 60; frame++) {
    assert.equal(bottomRow(game), 0);
    game.advance(1000 / 60);
  }
  assert.deepEqual([bottomRow(game), game.snapshot().duration], [1, 1000]);
});

test('with a seed, it reads no clock and no outside randomness', (context) => {
  const spies = [context.mock.method(Math, 'random'), context.mock.method(Date, 'now')];
  const game = engine.Game.load(play(newGame(), 'hardDrop').save());
  game.advance(5000);
  engine.verifyReplay(game.replay(), { seed: 'test' });
  assert.deepEqual(
    spies.map(({ mock }) => mock.callCount()),
    [0, 0],
  );
});

test('the smallest and largest wells play', () => {
  assert.equal(play(newGame({ rows: 4, cols: 4, queue: 'I' }), 'hardDrop').lines, 1);
  assert.equal(
    stack(play(newGame({ rows: 200, cols: 200, queue: 'I' }), 'hardDrop'))[0].indexOf('IIII'),
    98,
  );
});

test('a board may be pasted as it is typed', () => {
  for (const board of [
    'XX./.T',
    ' xx_\r\n _t \r\n',
    '\ufeff##.\t.T',
    'XX.\u00a0.T',
    ['XX.', '.T'],
    'ＸＸ．/．Ｔ',
    'XX…/.T',
  ]) {
    assert.deepEqual(stack(newGame({ cols: 5, board })), ['XX...', '.T...'], JSON.stringify(board));
  }
});

for (const [options, message] of [
  [{ rows: 3 }, /^rows cannot be 3\. Use a whole number from 4 to 200\.$/],
  [{ cols: '10px' }, /cols cannot be "10px"/],
  [{ cols: 10.5 }, /whole number/],
  [{ cols: NaN }, /cannot be NaN/],
  [{ startLevel: 0 }, /start-level .* 1 to 99/],
  [{ board: 'XXXXXXXXXX' }, /Row 1 is full/],
  [{ board: '../XXXXXXXXXX.' }, /Row 2 has 11 cells/],
  [{ board: 'X?' }, /Row 1 has "\?"/],
  [{ board: 'X/X/X/X/X', rows: 4 }, /5 rows/],
  [{ queue: 'TIQ' }, /"Q" is not a piece/],
  [{ queue: 'T'.repeat(10_001) }, /10,000/],
  [{ seed: 'x'.repeat(10_001) }, /10,000/],
  [{ seed: {} }, /Use text/],
  [{ softDropFactor: 'fast' }, /1 to 100, or instant/],
  [{ mode: 'puzzle' }, /queue/],
  [{ colums: 8 }, /"colums" is not an option/],
]) {
  test(`a bad option throws: ${message}`, () => {
    assert.throws(() => newGame(options), { name: 'RangeError', message });
  });
}

test('bad calls throw, and change nothing', () => {
  const game = newGame();
  const before = game.save();
  assert.throws(() => game.perform('jump'), {
    name: 'TypeError',
    message: /Unknown action "jump"/,
  });
  assert.throws(() => game.press('pause'), TypeError);
  for (const ms of [-1, NaN, Infinity, '5']) assert.throws(() => game.advance(ms), RangeError);
  for (const lines of [-1, 1.5, NaN]) assert.throws(() => game.addGarbage(lines), RangeError);
  assert.throws(() => game.end('goal'), /stopped, won/);
  assert.equal(game.save(), before);
});

test('piece-move tells of each move, and of none from before it had a listener', () => {
  const game = newGame({ queue: 'T' });
  const moves = [];
  game.perform('left');
  game.on('piece-move', ({ action }) => moves.push(action));
  game.advance(1);
  game.perform('rotateRight');
  game.perform('hardDrop');
  assert.deepEqual(moves, ['rotateRight']);
});

test("a game is no plain object, so that Vue's ref() puts no proxy around it", () => {
  assert.equal(Object.prototype.toString.call(newGame()), '[object Game]');
});
