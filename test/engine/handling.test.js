import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bottomRow, leftEdge, newGame, play } from './support.js';

const wide = (options) => newGame({ cols: 40, queue: 'OOO', ...options });
const START = 19;

const edgesAfter = (game, waits) => waits.map((ms) => (game.advance(ms), leftEdge(game) - START));

test('a press shifts once, again after das, then every arr', () => {
  const game = wide();
  game.press('right');
  assert.deepEqual(edgesAfter(game, [0, 166, 1, 32, 1, 33]), [1, 1, 2, 2, 3, 4]);
  game.release('right');
  assert.deepEqual(edgesAfter(game, [500]), [4]);
});

test('a second press of a key that is down does nothing', () => {
  const game = wide();
  game.press('right');
  game.press('right');
  assert.equal(leftEdge(game), START + 1);
});

test('the newer direction wins, and the older takes over still charged', () => {
  const game = wide({ das: 100, arr: 10 });
  game.press('right');
  game.advance(100);
  game.press('left');
  assert.deepEqual(edgesAfter(game, [0, 99, 1]), [1, 1, 0]);
  game.release('left');
  assert.deepEqual(edgesAfter(game, [10, 10]), [1, 2]);
});

test('letting go of the older direction leaves the newer alone', () => {
  const game = wide({ das: 100 });
  game.press('right');
  game.press('left');
  game.advance(50);
  game.release('right');
  assert.deepEqual(edgesAfter(game, [49, 1]), [0, -1]);
});

test('the charge carries over to the next piece', () => {
  const game = wide({ arr: 10 });
  game.press('left');
  game.advance(600);
  game.perform('hardDrop');
  assert.deepEqual(edgesAfter(game, [10, 10]), [-1, -2]);
});

test('a blocked repeat sets no deadline', () => {
  const game = wide({ arr: 1 });
  game.press('left');
  game.advance(600);
  assert.equal(game.wakeIn, 400);
});

test('arr 0 slides again after each spawn, turn and fall', () => {
  const game = newGame({ arr: 0, queue: 'OI', board: Array(19).fill('.........') });
  game.press('left');
  game.advance(167);
  assert.equal(leftEdge(game), 0);
  assert.equal(leftEdge(play(game, 'hardDrop')), 0);
  assert.equal(leftEdge(play(game, 'rotateRight')), 0);

  const ledge = newGame({ arr: 0, queue: 'O', board: ['..X', ...Array(19).fill('.')] });
  ledge.press('left');
  ledge.advance(1999);
  assert.equal(leftEdge(ledge), 3);
  ledge.advance(1);
  assert.equal(leftEdge(ledge), 0);
});

test('a slide at arr 0 uses one lock reset', () => {
  const game = play(wide({ arr: 0, das: 1 }), 'sink rotateRight*37');
  game.press('left');
  game.advance(1);
  game.release('left');
  game.perform('right');
  assert.equal(game.snapshot().pieces, 0);
});

test('soft drop moves one row at once, then multiplies gravity', () => {
  const game = wide();
  game.press('softDrop');
  assert.deepEqual(
    [0, 49, 1, 50].map((ms) => (game.advance(ms), bottomRow(game))),
    [1, 1, 2, 3],
  );
  game.release('softDrop');
  assert.deepEqual([game.score, game.wakeIn], [3, 1000]);
});

test('instant soft drop sinks without locking', () => {
  const game = wide({ softDropFactor: 'instant' });
  game.press('softDrop');
  assert.deepEqual([bottomRow(game), game.score, game.wakeIn], [19, 19, 500]);
});

test('turns, hold and hard drop never repeat', () => {
  for (const action of ['rotateRight', 'rotateLeft', 'rotate180', 'hold', 'hardDrop']) {
    const game = newGame({ queue: 'TJ' });
    game.press(action);
    const { piece, pieces } = game.snapshot();
    game.advance(999);
    assert.deepEqual([game.snapshot().piece, game.snapshot().pieces], [piece, pieces]);
  }
});

test('setHandling changes only what it names', () => {
  const game = wide({ arr: 10 });
  game.setHandling({ das: 90 });
  game.setHandling({ das: undefined });
  game.press('right');
  assert.deepEqual(edgesAfter(game, [89, 1, 10]), [1, 2, 3]);
  assert.throws(() => game.setHandling({ das: 0 }), /das cannot be 0/);
});
