import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseMove } from 'tetris-game-element/engine';
import { listen, newGame, play, playBot, RULE_SETS, shaft, waitForPiece } from './support.js';

const SIZES = [
  [4, 4],
  [5, 7],
  [20, 10],
  [200, 4],
  [4, 200],
  [70, 31],
  [200, 200],
];

for (const base of RULE_SETS) {
  test(`${base}: every action of a move works, and the last locks, at every size`, () => {
    for (const [rows, cols] of SIZES) {
      for (const rules of [base, { base, hold: true, hardDrop: true, kicks: true }]) {
        const game = newGame({ rules, rows, cols });
        const events = listen(game);
        for (let piece = 0; piece < 25 && !game.over; piece++) {
          for (const action of chooseMove(game)) {
            assert.equal(events.of('piece-lock').length, piece);
            assert.ok(game.perform(action), `${action} in ${cols} × ${rows}`);
          }
          // In classic, a piece that has no room ends the game where it would have locked.
          if (!game.over) assert.equal(events.of('piece-lock').length, piece + 1);
          waitForPiece(game);
        }
      }
    }
  });

  test(`${base}: it lasts 500 pieces`, () => {
    assert.equal(playBot(newGame({ rules: base }), 500).over, false);
  });
}

test('choosing changes nothing', () => {
  const game = playBot(newGame(), 10);
  const before = game.save();
  chooseMove(game);
  assert.equal(game.save(), before);
});

test('it holds for a better piece, unless hold is spent', () => {
  assert.equal(chooseMove(newGame({ queue: 'SI', board: shaft(4) }))[0], 'hold');
  const spent = play(newGame({ queue: 'IS', board: shaft(4) }), 'hold');
  assert.equal(chooseMove(spent).includes('hold'), false);
});

test('there is no move between pieces, or after the end', () => {
  assert.deepEqual(chooseMove(play(newGame({ rules: 'classic' }), 'lock')), []);
  const game = newGame();
  game.end();
  assert.deepEqual(chooseMove(game), []);
});

test('with a lock delay and no hard drop, a move leaves its piece at rest', () => {
  const game = newGame({ rules: { hardDrop: false } });
  for (const action of chooseMove(game)) game.perform(action);
  game.advance(500);
  assert.equal(game.snapshot().pieces, 1);
});

test('in versus it sends a line for every four pieces', () => {
  const game = newGame({ mode: 'versus' });
  const events = listen(game);
  playBot(game, 1000);
  assert.ok(events.of('garbage-send').reduce((sum, { lines }) => sum + lines, 0) >= 250);
});
