import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Game } from 'tetris-game-element/engine';
import { stateOf } from '../../dist/engine/game.js';
import { verifyReplay } from '../../dist/engine/index.js';
import { waitForBot } from '../../dist/engine/play/inputs.js';

it("a snapshot's ghost is where the piece then locks, and null without a piece", () => {
  const game = new Game({ queue: 'ST', board: '....XX' });
  const { ghost } = game.snapshot();
  const locks = [];
  game.on('piece-lock', ({ cells }) => locks.push(cells));
  game.perform('hardDrop');
  game.end();
  assert.deepEqual([locks, game.snapshot().ghost], [[ghost], null]);
});

it("a snapshot's setup is a copy, which deals the same game again", () => {
  const game = new Game({ queue: '*p4', board: 'XX', rules: { gravity: [500] }, goal: 'four' });
  const { setup, ...rest } = game.snapshot();
  assert.deepEqual(new Game(setup).snapshot(), { setup, ...rest });
  setup.board.push('OO');
  setup.rules.gravity[0] = 1;
  assert.deepEqual(
    [game.snapshot().setup.board, game.snapshot().setup.rules.gravity],
    [['XX'], [500]],
  );
});

it('while a piece waits for a bot the clocks run, and afterwards it falls as before', () => {
  const game = new Game({ timeLimit: 60 });
  const top = () => game.snapshot().piece.cells[0].row;
  const start = top();
  game.advance(900);
  waitForBot(stateOf(game), true);
  game.advance(30_000);
  waitForBot(stateOf(game), false);
  assert.deepEqual([top(), game.snapshot().duration], [start, 30_900]);
  game.advance(100);
  assert.equal(top(), start + 1);
  waitForBot(stateOf(game), true);
  game.advance(30_000);
  assert.equal(game.over, true);
  assert.equal(verifyReplay(game.replay(), 'any').pieces, 0);
  assert.throws(() => verifyReplay(game.replay(), { timeLimit: 60 }), /of a bot/);
});
