import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  bottomRow,
  dealt,
  INTO_SHAFT,
  leftEdge,
  lineMill,
  listen,
  newGame,
  play,
  readData,
  shaft,
  spots,
  stack,
} from './support.js';

const locks = (game) => game.snapshot().pieces;

describe('spawn', () => {
  test('a piece enters in the middle, and drops one row into view', () => {
    assert.equal(spots(newGame({ queue: 'I' })), '0,3 0,4 0,5 0,6');
    assert.equal(spots(newGame({ queue: 'O' })), '-1,4 -1,5 0,4 0,5');
    assert.equal(spots(newGame({ queue: 'T' })), '-1,4 0,3 0,4 0,5');
    assert.equal(leftEdge(newGame({ queue: 'T', cols: 4 })), 0);
    assert.equal(leftEdge(newGame({ queue: 'T', cols: 200 })), 98);
  });

  test('it stays above the well when it cannot drop', () => {
    assert.equal(bottomRow(newGame({ queue: 'T', board: Array(20).fill('....X') })), -1);
  });

  test('O never moves when it turns', () => {
    const game = play(newGame({ queue: 'O' }), 'rotateRight rotate180 rotateLeft rotateLeft');
    assert.equal(spots(game), '-1,4 -1,5 0,4 0,5');
  });
});

describe('dealing', () => {
  test('each seven pieces are one of each, in an order that varies', () => {
    const bags = dealt({ rules: 'modern' }, 70).join('').match(/.{7}/g);
    for (const bag of bags) assert.equal([...bag].sort().join(''), 'IJLOSTZ');
    assert.ok(new Set(bags).size > 7);
  });

  test('the queue comes first, then whole bags', () => {
    const types = dealt({ rules: 'modern', queue: 'TTT' }, 10);
    assert.equal(types.slice(0, 3).join('') + types.slice(3).sort().join(''), 'TTTIJLOSTZ');
  });

  test('a seed fixes the pieces, and 7 is "7"', () => {
    assert.deepEqual(newGame({ seed: 7 }).snapshot(), newGame({ seed: '7' }).snapshot());
    assert.notDeepEqual(
      dealt({ rules: 'modern', seed: 7 }, 14),
      dealt({ rules: 'modern', seed: 8 }, 14),
    );
    const unseeded = Array.from({ length: 8 }, () =>
      newGame({ seed: undefined }).snapshot().next.join(),
    );
    assert.ok(new Set(unseeded).size > 1);
  });

  test('hold works once a piece, and gives a piece back as if new', () => {
    const game = play(newGame({ queue: 'TIO' }), 'rotateRight left softDrop*5 hold');
    assert.deepEqual([game.snapshot().held, game.snapshot().piece.type], ['T', 'I']);
    assert.equal(game.perform('hold'), false);
    play(game, 'hardDrop hold');
    assert.equal(spots(game), '-1,4 0,3 0,4 0,5');
    assert.equal(game.snapshot().held, 'O');
  });
});

describe('gravity and levels', () => {
  test('each level has its speed, and none is faster than level 20', () => {
    for (let level = 1; level <= 25; level++) {
      const capped = Math.min(level, 20);
      const ms = 1000 * (0.8 - 0.007 * (capped - 1)) ** (capped - 1);
      assert.ok(Math.abs(newGame({ startLevel: level }).wakeIn - ms) < 0.001, `level ${level}`);
    }
  });

  test('shifts and turns never restart it', () => {
    const game = newGame({ queue: 'O' });
    game.advance(999);
    play(game, 'left rotateRight');
    assert.equal(bottomRow(game), 0);
    game.advance(1);
    assert.equal(bottomRow(game), 1);
  });

  test('it keeps its beat while a piece rests on a ledge', () => {
    const game = newGame({ queue: 'O', board: Array(18).fill('.....X') });
    game.advance(1300);
    game.perform('left');
    assert.equal(game.wakeIn, 700);
  });

  test('the level is the greater of the start level and one more than the tens of lines', () => {
    const { clearUpTo } = lineMill();
    assert.deepEqual(
      [9, 10, 19, 20].map((lines) => clearUpTo(lines).level),
      [1, 2, 2, 3],
    );
    const late = lineMill({ startLevel: 3 });
    assert.deepEqual(
      [29, 30].map((lines) => late.clearUpTo(lines).level),
      [3, 4],
    );
  });
});

describe('lock', () => {
  const wiggle = (game, times) => {
    for (let move = 0; move < times; move++) {
      game.advance(499);
      game.perform(move % 2 ? 'right' : 'left');
    }
  };

  test('comes after 500 ms at rest, never from soft drop, and at once from hard drop', () => {
    const game = play(newGame(), 'sink');
    game.advance(499);
    assert.equal(game.perform('softDrop'), false);
    assert.equal(locks(game), 0);
    game.advance(1);
    assert.equal(locks(game), 1);
    assert.ok(game.snapshot().piece);
    assert.equal(locks(play(game, 'hardDrop')), 2);
  });

  test('a blocked shift does not restart the delay', () => {
    const game = play(newGame(), 'wall-left sink');
    game.advance(400);
    game.perform('left');
    assert.equal(game.wakeIn, 100);
  });

  for (const [cols, resets] of [
    [10, 15],
    [30, 30],
  ]) {
    test(`restarts ${resets} times at most in ${cols} columns`, () => {
      const game = play(newGame({ queue: 'O', cols }), 'sink');
      wiggle(game, resets);
      assert.deepEqual([locks(game), game.wakeIn], [0, 500]);
      game.perform('left');
      assert.equal(locks(game), 1);
    });
  }

  test('moves before the first rest are free', () => {
    const game = play(newGame({ queue: 'O' }), 'rotateRight*40 sink');
    wiggle(game, 15);
    assert.equal(locks(game), 0);
  });

  test('a new lowest row refills the count', () => {
    const game = play(newGame({ queue: 'O', board: '.....X' }), 'sink rotateRight*14 left sink');
    wiggle(game, 1);
    play(game, 'rotateRight*14');
    assert.equal(locks(game), 0);
  });

  test('turning for ever on the floor cannot hold a piece up', () => {
    const game = play(newGame({ queue: 'I' }), 'sink');
    for (let turn = 0; turn < 200 && locks(game) === 0; turn++) {
      game.perform('rotateRight');
      game.advance(100);
    }
    assert.equal(locks(game), 1);
  });
});

describe('game over', () => {
  test('when a piece locks wholly above the well', () => {
    const game = newGame({ queue: 'T', board: Array(20).fill('...XXX') });
    const events = listen(game);
    play(game, 'hardDrop');
    assert.deepEqual(events.types, ['piece-lock', 'game-over']);
    assert.equal(events.of('game-over')[0].reason, 'top-out');
    assert.deepEqual([game.over, game.wakeIn, game.perform('left')], [true, Infinity, false]);
  });

  test('not when that lock clears a line', () => {
    const game = play(
      newGame({ queue: 'I', cols: 4, rows: 4, board: Array(4).fill('X') }),
      'hardDrop',
    );
    assert.deepEqual([game.lines, game.over], [1, false]);
  });

  test('when a new piece overlaps the stack', () => {
    const game = play(newGame({ queue: 'OO', board: Array(19).fill('....X') }), 'hardDrop');
    assert.deepEqual(
      [game.over, stack(game)[0], game.snapshot().piece],
      [true, '....OO....', null],
    );
  });
});

describe('score', () => {
  /** The points of the last lock, without those for the drop. */
  function pointsOf(game, script) {
    play(game, script);
    const before = game.score;
    return play(game, 'hardDrop').score - before;
  }
  const UPRIGHT = 'rotateRight wall-right sink';
  const T_SLOT = ['XX........', 'X...XXXXXX', 'XX.XXXXXXX'];

  [100, 300, 500, 800].forEach((points, index) => {
    test(`${index + 1} lines: ${points} a level`, () => {
      assert.equal(
        pointsOf(newGame({ queue: 'I', board: shaft(index + 1), startLevel: 3 }), UPRIGHT),
        points * 3,
      );
    });
  });

  test('T-spins and minis, at every number of lines', () => {
    const placements = readData('placements');
    const table = { mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
    const seen = new Set();
    for (const { board, piece, inputs, expect } of placements) {
      if (expect.spin === 'none' || expect.board.length === 0) continue;
      assert.equal(
        pointsOf(newGame({ board, queue: piece, startLevel: 2 }), inputs),
        2 * table[expect.spin][expect.lines],
      );
      seen.add(expect.spin + expect.lines);
    }
    assert.equal(seen.size, 7);
  });

  test('an empty board adds 800, 1200, 1800 or 2000', () => {
    assert.equal(pointsOf(newGame({ queue: 'I', board: 'XXX....XXX' }), 'sink'), 100 + 800);
    assert.equal(
      pointsOf(newGame({ queue: 'O', board: 'XXXX..XXXX/XXXX..XXXX' }), 'sink'),
      300 + 1200,
    );
    assert.equal(
      pointsOf(
        newGame({ queue: 'J', board: 'XXXX..XXXX/XXXX.XXXXX/XXXX.XXXXX' }),
        'rotateRight sink',
      ),
      500 + 1800,
    );
    assert.equal(pointsOf(newGame({ queue: 'I', board: shaft(4).slice(1) }), UPRIGHT), 800 + 2000);
  });

  test('back-to-back is half as much again, and makes an empty board 3200', () => {
    const game = play(newGame({ queue: 'II', board: shaft(8).slice(1) }), INTO_SHAFT);
    assert.equal(pointsOf(game, UPRIGHT), 1200 + 3200 + 50);
  });

  test('a T-spin continues back-to-back across a lock that clears nothing', () => {
    const game = newGame({ queue: 'TOI', board: [...T_SLOT, ...shaft(4).slice(1)] });
    const events = listen(game);
    play(game, 'rotateRight left*2 sink rotateRight hardDrop hardDrop');
    play(game, INTO_SHAFT);
    assert.deepEqual(
      events
        .of('line-clear')
        .map(({ count, spin, backToBack, combo }) => [count, spin, backToBack, combo]),
      [
        [2, 'full', false, 0],
        [4, 'none', true, 0],
      ],
    );
  });

  test('a plain clear breaks back-to-back', () => {
    const game = newGame({ queue: 'III', cols: 4, board: Array(8).fill('XXX.') });
    const events = listen(game);
    play(game, `${INTO_SHAFT} hardDrop ${INTO_SHAFT}`);
    assert.deepEqual(
      events.of('line-clear').map(({ count, backToBack }) => [count, backToBack]),
      [
        [4, false],
        [1, false],
        [4, false],
      ],
    );
  });

  test('a combo adds 50 × count × level, and the level is the one before the clear', () => {
    const { game, clearUpTo } = lineMill();
    clearUpTo(9);
    assert.equal(pointsOf(game, 'sink'), 100 + 800 + 50 * 9);
    assert.equal(pointsOf(game, 'sink'), (100 + 800 + 50 * 10) * 2);
  });

  test('soft drop is 1 a row and hard drop 2, at any level', () => {
    const game = play(newGame({ startLevel: 9 }), 'softDrop*4');
    assert.equal(game.score, 4);
    assert.equal(play(game, 'hardDrop').score, 4 + 15 * 2);
  });
});
