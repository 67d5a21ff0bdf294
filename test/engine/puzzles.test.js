import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solve } from 'tetris-game-element/bot';
import { Game, verifyReplay } from 'tetris-game-element/engine';
import { checkPuzzle } from '../../dist/bot/checking/check.js';
import { atOnce } from '../../dist/bot/work.js';
import { queuesOf } from '../../dist/engine/options/queue.js';
import { newGame, play } from './support.js';

const puzzle = (options) => newGame({ mode: 'puzzle', ...options });
const reasonOf = (game) => verifyReplay(game.replay(), 'any').reason;
const TWO_WIDE = Array(6).fill('XXXXXXXX..');
const RIGHT = 'wall-right hardDrop ';

describe('goals', () => {
  for (const [written, meant] of Object.entries({
    Tetris: '1 four',
    '2 quads': '2 fours',
    PC: '1 all clear',
    'perfect clear': '1 all clear',
    'tss + TSD, tst': '1 t-spin single and 1 t-spin double and 1 t-spin triple',
    '3 b2b': '3 back-to-back',
    '4 combo': '4 combo',
  })) {
    it(`"${written}" is ${meant}`, () =>
      assert.equal(newGame({ goal: written }).snapshot().setup.goal, meant));
  }

  it('a combo is met when the run reaches it, and not by two shorter runs', () => {
    const options = { board: TWO_WIDE, queue: 'OOOO', goal: '2 combo' };
    assert.equal(reasonOf(play(puzzle(options), RIGHT.repeat(3))), 'goal');
    assert.equal(
      reasonOf(play(puzzle(options), `${RIGHT} ${RIGHT} hardDrop ${RIGHT}`)),
      'out-of-pieces',
    );
  });

  it('two parts are met in any order, also across a save', () => {
    const game = play(
      puzzle({ board: TWO_WIDE.slice(2), queue: 'OO', goal: 'all clear and 2 lines' }),
      RIGHT,
    );
    assert.equal(game.over, false);
    assert.equal(reasonOf(play(Game.load(game.save()), RIGHT)), 'goal');
  });

  it('refuses a target goal with no target, and a part that is named twice', () => {
    assert.throws(() => newGame({ goal: 'target' }), /Give it a target/);
    assert.throws(() => newGame({ goal: 'pc and all clear' }), /twice/);
  });
});

describe('a target', () => {
  it('asks for the piece of its letter, and for any under X', () => {
    const built = (target) => reasonOf(play(puzzle({ queue: 'O', target }), 'wall-left hardDrop'));
    assert.deepEqual(['OO/OO', 'XX/X', 'TT/TT'].map(built), ['goal', 'goal', 'out-of-pieces']);
  });

  it('keeps its place over cleared rows', () => {
    const game = puzzle({ cols: 4, queue: 'IO', target: 'OO../OO../IIII' });
    assert.equal(reasonOf(play(game, 'hardDrop wall-left hardDrop')), 'goal');
  });

  it('is spoiled by a wrong piece until that is undone', () => {
    const game = play(puzzle({ queue: 'OII', target: 'IIII' }), 'wall-left hardDrop');
    assert.equal(solve(game).result, 'impossible');
    game.perform('undo');
    assert.equal(solve(game).result, 'solved');
  });
});

describe("solution-finder's files", () => {
  const dealt = (queue) =>
    new Set(
      Array.from({ length: 30 }, (_, seed) => newGame({ queue, seed }).snapshot().setup.queue),
    );

  it('takes the lines of a pattern as alternatives, and bare letters as one queue', () => {
    assert.deepEqual(dealt('T,I\nS,Z'), new Set(['TI', 'SZ']));
    assert.deepEqual(dealt('TI\nSZ'), new Set(['TISZ']));
    assert.throws(() => dealt('T,I\nS,Z,O'), /one alternative/);
  });

  it('reads comments only in a field that has a height line', () => {
    const board = (text) => newGame({ board: text }).snapshot().setup.board;
    assert.deepEqual(board('# PCO\n4 # rows\nXXXXX____X # top'), ['XXXXX....X']);
    assert.deepEqual(board('#####....#'), ['XXXXX....X']);
  });

  it('keeps a row of spaces', () => {
    assert.equal(
      newGame({ target: ['TTT       ', '          '] }).snapshot().setup.target.length,
      2,
    );
  });
});

describe('the check of a pattern', () => {
  const board = 'XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X';
  const tallyOf = (options) =>
    atOnce(checkPuzzle({ goal: 'all clear', board, ...options }, () => {})).tally;

  it('finds the 514 of 840 that solution-finder does', () => {
    const { solved, total, impossible, unknown } = tallyOf({ queue: '*p4' });
    assert.deepEqual([solved, total, impossible.length, unknown], [514, 840, 326, []]);
  });

  it('agrees with solving each queue by itself, with a piece in hold', () => {
    const failing = queuesOf('*p3', 999).filter(
      (queue) => solve(puzzle({ board, queue, held: 'T', goal: 'pc' })).result !== 'solved',
    );
    assert.deepEqual(tallyOf({ queue: '*p3', held: 'T' }).impossible, failing);
  });
});
