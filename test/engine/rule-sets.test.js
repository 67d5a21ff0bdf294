import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  bottomRow,
  dealt,
  leftEdge,
  lineMill,
  listen,
  newGame,
  play,
  shaft,
  spots,
  stack,
  waitForPiece,
} from './support.js';

const FRAME = 1000 / 60.0988;
const near = (actual, expected, margin = 0.002) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not near ${expected}`);
/** After a soft drop, which ends the first piece's wait in classic. */
const msARow = (rules, startLevel) => play(newGame({ rules, startLevel }), 'softDrop').wakeIn;

/** Drops an upright I into a shaft `depth` rows deep, without drop points. */
function clear(rules, depth, options) {
  const game = newGame({ rules, cols: 10, board: shaft(depth), queue: 'I', ...options });
  play(game, 'rotateRight wall-right');
  while (game.snapshot().pieces === 0) game.advance(game.wakeIn);
  return game;
}

function levelsAt(options, totals) {
  const { clearUpTo } = lineMill(options);
  return totals.map((lines) => clearUpTo(lines).level);
}

/** For each piece, how often each other piece follows it. */
function successors(rules) {
  const counts = {};
  for (let seed = 0; seed < 12_000; seed++) {
    const { piece, next } = newGame({ rules, seed }).snapshot();
    [piece.type, ...next].reduce((last, type) => {
      (counts[last] ??= []).push(type);
      return type;
    });
  }
  return (last, type) => counts[last].filter((each) => each === type).length / counts[last].length;
}

function assertDealing(rules, chance) {
  const share = successors(rules);
  for (const last of 'IJLOSTZ') {
    for (const type of 'IJLOSTZ') {
      near(share(last, type), chance(last, type), chance(last, type) && 0.014);
    }
  }
}

for (const rules of ['classic', 'arcade', 'simple', 'timed', 'rain']) {
  describe(`${rules}, like every older rule set`, () => {
    test('has its own well', () => {
      const { cols, rows } = newGame({ rules }).snapshot();
      assert.deepEqual([cols, rows], rules === 'rain' ? [20, 30] : [10, 20]);
    });

    test('has no kicks or half turns, and hold and hard drop only in simple', () => {
      const game = newGame({ rules, queue: 'TT' });
      play(game, 'softDrop*3 rotateRight wall-left wall-right');
      if (rules !== 'classic') play(game, 'rotateRight*2 wall-right');
      assert.equal(game.perform('rotateRight'), false);
      play(game, 'left*3');
      assert.equal(game.perform('rotate180'), false);
      assert.equal(game.perform('hold'), rules === 'simple');
      assert.equal(game.perform('hardDrop'), rules === 'simple');
    });

    test('locks on the first blocked step of gravity or soft drop', () => {
      const floor = newGame({ rules }).snapshot().rows - 1;
      for (const step of [
        (game) => game.advance(game.wakeIn),
        (game) => game.perform('softDrop'),
      ]) {
        const game = newGame({ rules });
        while (bottomRow(game) < floor) step(game);
        assert.equal(game.snapshot().pieces, 0);
        step(game);
        assert.equal(game.snapshot().pieces, 1);
      }
    });

    test('counts no combo or back-to-back', () => {
      const game = newGame({ rules, cols: 10, board: shaft(8), queue: 'II' });
      const events = listen(game);
      for (let piece = 0; piece < 2; piece++) {
        waitForPiece(game);
        play(game, 'rotateRight wall-right lock');
      }
      const { count, combo, backToBack } = events.of('line-clear')[1];
      assert.deepEqual([count, combo, backToBack], [4, 0, false]);
    });
  });
}

for (const rules of ['arcade', 'timed', 'rain']) {
  test(`${rules} deals uniformly`, () => assertDealing(rules, () => 1 / 7));
}

for (const rules of ['arcade', 'timed']) {
  test(`${rules} speeds up from 1000 ms to 60 at level 12, by equal ratios`, () => {
    for (let level = 1; level <= 14; level++) {
      near(msARow(rules, level), 1000 * 0.06 ** (Math.min(level - 1, 11) / 11), 0.01);
    }
  });
}

describe('arcade', () => {
  test('rises every 20 lines, and from level 8 at 160', () => {
    assert.deepEqual(levelsAt({ rules: 'arcade' }, [19, 20, 39, 40]), [1, 2, 2, 3]);
    assert.deepEqual(levelsAt({ rules: 'arcade', startLevel: 8 }, [159, 160]), [8, 9]);
  });

  test('scores 100, 300, 600 and 1000 at any level, and nothing for drops or spins', () => {
    const scores = [1, 2, 3, 4].map((depth) => clear('arcade', depth, { startLevel: 5 }).score);
    assert.deepEqual(scores, [100, 300, 600, 1000]);
    const game = newGame({ rules: 'arcade', queue: 'T', board: 'XXXX/XXX...XXXX/XXXX.XXXXX' });
    const events = listen(game);
    play(game, 'rotateRight softDrop*18 rotateRight lock');
    assert.deepEqual([game.lines, game.score, events.of('piece-lock')[0].spin], [2, 300, 'none']);
  });
});

describe('simple', () => {
  test('never deals a piece twice running', () =>
    assertDealing('simple', (last, type) => (last === type ? 0 : 1 / 6)));

  test('rises every line from the start level', () => {
    assert.deepEqual(levelsAt({ rules: 'simple', startLevel: 4 }, [0, 1, 2]), [4, 5, 6]);
  });

  test('takes 25 ms less a level, down to 75', () => {
    const speeds = [1, 2, 37, 38, 39].map((level) => msARow('simple', level));
    assert.deepEqual(speeds, [1000, 975, 100, 75, 75]);
  });

  test('scores 1 a line, and nothing for a hard drop', () => {
    assert.deepEqual(
      [1, 2, 3, 4].map((depth) => clear('simple', depth).score),
      [1, 2, 3, 4],
    );
    assert.equal(play(newGame({ rules: 'simple' }), 'hardDrop').score, 0);
  });

  test('drops a new piece wholly into view', () => {
    assert.equal(spots(newGame({ rules: 'simple', queue: 'T' })), '0,4 1,3 1,4 1,5');
    assert.equal(spots(newGame({ rules: 'simple', queue: 'I' })), '0,3 0,4 0,5 0,6');
  });

  test('is over when any cell stays above the well', () => {
    const drop = (rules, board) =>
      play(newGame({ rules, rows: 4, queue: 'I', board }), 'rotateRight wall-right lock').over;
    assert.equal(drop('simple', '.........X'), true);
    assert.equal(drop('arcade', '.........X'), false);
    assert.equal(drop('simple', 'XXXXXXXXX./.........X'), false);
  });
});

describe('timed', () => {
  test('rises every 60 s from the start level, and never for lines', () => {
    const game = newGame({ rules: 'timed', rows: 200, startLevel: 3 });
    const levels = [59_999, 1, 59_999, 1].map((ms) => (game.advance(ms), game.level));
    assert.deepEqual(levels, [3, 4, 4, 5]);
    assert.deepEqual(levelsAt({ rules: 'timed' }, [50]), [1]);
  });

  test('scores 5 × level a row of gravity, and nothing for soft drop', () => {
    const game = play(newGame({ rules: 'timed', startLevel: 3 }), 'softDrop');
    for (let row = 0; row < 2; row++) game.advance(game.wakeIn);
    assert.equal(game.score, 30);
  });

  test('scores 20 × level a line, and 1000 × level for an empty board', () => {
    const scores = [1, 2, 3, 4].map((depth) => {
      const game = newGame({ rules: 'timed', startLevel: 3, board: shaft(depth), queue: 'I' });
      return play(game, 'rotateRight wall-right lock').score;
    });
    assert.deepEqual(scores, [60, 120, 180, 240]);
    assert.equal(lineMill({ rules: 'timed', startLevel: 3 }).clearUpTo(1).score, 3060);
  });
});

describe('rain', () => {
  const rules = 'rain';

  test('rises every 5 lines from the start level', () => {
    assert.deepEqual(levelsAt({ rules, rows: 8, startLevel: 3 }, [4, 5, 9, 10]), [3, 4, 4, 5]);
  });

  test('takes 20 ms less at even levels and 40 at odd ones, down to 20', () => {
    const speeds = [1, 2, 3, 4, 5, 16, 17, 18].map((level) => msARow(rules, level));
    assert.deepEqual(speeds, [500, 480, 440, 420, 380, 60, 20, 20]);
  });

  test('scores each line by the speed, most on each fifth and tenth', () => {
    const { game, clearUpTo } = lineMill({ rules, rows: 8 });
    const events = listen(game);
    clearUpTo(11);
    const points = events.of('score-change').map(({ delta }) => delta);
    assert.deepEqual(points, [25, 25, 25, 25, 130, 26, 26, 26, 26, 196, 28]);
    assert.equal(clear(rules, 4).score, 100);
  });

  test('sends a piece in after 27 rows, and they fall and soft drop together', () => {
    const [soft, left] = [newGame({ rules }), newGame({ rules })];
    play(soft, 'lock');
    left.advance(30 * 500);
    assert.deepEqual([bottomRow(soft), bottomRow(left)], [4, 4]);
    assert.equal(bottomRow(play(newGame({ rules, rows: 26 }), 'lock')), 0);
  });

  test('has several in the air, of which the player steers the lowest', () => {
    const game = newGame({ rules, rows: 90, queue: 'OOOO' });
    play(game, 'softDrop*85 wall-left lock');
    assert.deepEqual([leftEdge(game), bottomRow(game)], [9, 64]);
    play(game, 'wall-right lock');
    assert.deepEqual([leftEdge(game), bottomRow(game)], [9, 64]);
    assert.match(stack(game)[0], /^\w\w\.{16}\w\w$/);
  });

  test('makes a follower wait on what blocks it', () => {
    const board = Array(28).fill('.........XX');
    const game = play(newGame({ rules, queue: 'OO', board }), 'wall-left lock');
    assert.deepEqual([game.snapshot().pieces, bottomRow(game)], [1, 1]);
  });

  test('is over when any cell locks above the well', () => {
    const game = newGame({ rules, rows: 4, cols: 4, queue: 'I', board: '...X' });
    assert.equal(play(game, 'rotateRight wall-right lock').over, true);
  });

  test('paints pieces red, green, blue or yellow', () => {
    const paints = Array.from({ length: 40 }, (_, seed) =>
      stack(play(newGame({ rules, seed, queue: 'I' }), 'lock'))[0].replaceAll('.', ''),
    );
    assert.deepEqual([...new Set(paints)].sort(), ['JJJJ', 'OOOO', 'SSSS', 'ZZZZ']);
  });

  test('keeps full rows for 375 ms', () => {
    const game = lineMill({ rules }).clearUpTo(1);
    game.advance(374);
    assert.deepEqual([stack(game).length, game.snapshot().piece], [1, null]);
    game.advance(1);
    assert.deepEqual([stack(game).length, game.snapshot().piece.type], [0, 'I']);
  });
});

describe('classic', () => {
  const rules = 'classic';

  test('starts at level 0, and each level has its frames a row', () => {
    assert.equal(newGame({ rules }).level, 0);
    const frames = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    frames.push(...Array(10).fill(2), 1, 1);
    frames.forEach((count, level) => near(msARow(rules, level), count * FRAME));
  });

  test('scores 40, 100, 300 and 1200 × (the level after + 1), and 1 a row of soft drop', () => {
    const scores = [1, 2, 3, 4].map((depth) => clear(rules, depth, { startLevel: 2 }).score);
    assert.deepEqual(scores, [120, 300, 900, 3600]);
    const { clearUpTo } = lineMill({ rules });
    const before = clearUpTo(9).score;
    assert.equal(clearUpTo(10).score - before, 19 + 80);
  });

  test('first rises where the console does, then every 10 lines', () => {
    const firsts = {
      0: 10,
      5: 60,
      9: 100,
      10: 100,
      15: 100,
      16: 110,
      19: 140,
      25: 200,
      26: 200,
      29: 200,
      32: 210,
    };
    for (const [level, first] of Object.entries(firsts)) {
      const start = Number(level);
      assert.deepEqual(
        levelsAt({ rules, rows: 4, startLevel: start }, [first - 1, first, first + 9, first + 10]),
        [start, start + 1, start + 1, start + 2],
      );
    }
  });

  test('rolls again on a 7 or a repeat', () => {
    const order = 'TJZOSLI';
    const ids = [2, 7, 8, 10, 11, 14, 18];
    assertDealing(rules, (last, type) => {
      const id = ids[order.indexOf(last)];
      const rolls = [0, 1, 2, 3, 4, 5, 6, 7].filter((roll) => order[(roll + id) % 7] === type);
      return (type === last ? 0 : 1 / 8) + (2 / 8) * (rolls.length / 8);
    });
  });

  for (const [queue, ...states] of [
    ['T', '0,4 0,5 0,6 1,5', '-1,5 0,4 0,5 1,5', '-1,5 0,4 0,5 0,6', '-1,5 0,5 0,6 1,5'],
    ['J', '0,4 0,5 0,6 1,6', '-1,5 0,5 1,4 1,5', '-1,4 0,4 0,5 0,6', '-1,5 -1,6 0,5 1,5'],
    ['L', '0,4 0,5 0,6 1,4', '-1,4 -1,5 0,5 1,5', '-1,6 0,4 0,5 0,6', '-1,5 0,5 1,5 1,6'],
    ['S', '0,5 0,6 1,4 1,5', '-1,5 0,5 0,6 1,6'],
    ['Z', '0,4 0,5 1,5 1,6', '-1,6 0,5 0,6 1,5'],
    ['I', '0,3 0,4 0,5 0,6', '-2,5 -1,5 0,5 1,5'],
    ['O', '0,4 0,5 1,4 1,5'],
  ]) {
    test(`${queue} turns through its states about a pivot in the top row`, () => {
      const game = newGame({ rules, queue });
      for (let turn = 0; turn <= 4; turn++) {
        assert.equal(spots(game), states[turn % states.length]);
        game.perform('rotateRight');
      }
    });
  }

  test('repeats a shift after 16 frames, then every 6, whatever the handling', () => {
    const game = newGame({ rules, queue: 'O', das: 1, arr: 0 });
    game.press('left');
    for (const [frames, col] of [
      [16, 2],
      [6, 1],
      [6, 0],
    ]) {
      near(game.wakeIn, frames * FRAME);
      game.advance(game.wakeIn);
      assert.equal(leftEdge(game), col);
    }
  });

  test('charges a blocked shift fully', () => {
    const game = play(newGame({ rules, queue: 'I' }), 'wall-left');
    game.press('left');
    game.perform('rotateRight');
    assert.equal(leftEdge(game), 1);
  });

  test('soft drops a row every 2 frames, with a fresh press for each piece', () => {
    const game = newGame({ rules, softDropFactor: 'instant' });
    game.press('softDrop');
    near(game.wakeIn, 2 * FRAME);
    while (game.snapshot().piece) game.advance(game.wakeIn);
    waitForPiece(game);
    near(game.wakeIn, 48 * FRAME);
  });

  test('takes its first soft-drop step 2 frames after the press', () => {
    const game = newGame({ rules, queue: 'I' });
    game.advance(500);
    game.press('softDrop');
    game.advance(1.9 * FRAME);
    assert.equal(bottomRow(game), 0);
    game.advance(0.2 * FRAME);
    assert.equal(bottomRow(game), 1);
  });

  test('does not soft drop for a Down pressed while a direction is held, or after one is pressed', () => {
    for (const order of [
      ['left', 'softDrop'],
      ['softDrop', 'left'],
    ]) {
      const game = newGame({ rules, queue: 'I' });
      for (const action of order) game.press(action);
      game.release('left');
      game.advance(20 * FRAME);
      assert.equal(bottomRow(game), 0);
      game.release('softDrop');
      game.press('softDrop');
      game.advance(5 * FRAME);
      assert.equal(bottomRow(game), 2);
    }
  });

  test('misses a Down that is pressed between two pieces', () => {
    const game = play(newGame({ rules }), 'lock');
    game.press('softDrop');
    waitForPiece(game);
    near(game.wakeIn, 48 * FRAME);
  });

  test('waits by the row of the pivot, and not of the lowest cell', () => {
    const game = newGame({ rules, queue: 'T', board: '.....X' });
    near(play(game, 'lock').wakeIn, 12 * FRAME);
  });

  test('waits 10 to 18 frames for the next piece, and 18 more after a clear', () => {
    const waits = { 0: 10, 1: 10, 2: 12, 5: 12, 6: 14, 9: 14, 10: 16, 13: 16, 14: 18, 18: 18 };
    for (const [height, frames] of Object.entries(waits)) {
      const game = newGame({ rules, queue: 'I', board: Array(+height).fill('....X') });
      near(play(game, 'lock').wakeIn, frames * FRAME);
    }
    near(lineMill({ rules }).clearUpTo(1).wakeIn, 28 * FRAME);
  });
});

describe("a page's own rules", () => {
  test('change only what they name, as an object or as JSON', () => {
    const start = (options) => ({ ...newGame(options).snapshot(), setup: null });
    for (const rules of [{ base: 'rain' }, '{"base": " Rain "}']) {
      assert.deepEqual(start({ rules }), start({ rules: 'rain' }));
    }
    assert.deepEqual(start({ rules: {} }), start());
  });

  test('gravity goes by level from the first, and its last repeats', () => {
    const gravity = [300, 16.5];
    assert.deepEqual(
      [1, 2, 9].map((level) => msARow({ gravity }, level)),
      [300, 16.5, 16.5],
    );
    assert.equal(msARow({ base: 'classic', gravity }, 0), 300);
  });

  for (const base of ['modern', 'classic', 'arcade', 'simple', 'timed', 'rain']) {
    test(`linesPerLevel, lineScores and lockDelay apply to ${base}`, () => {
      const first = base === 'classic' ? 0 : 1;
      const levels = levelsAt({ rows: 8, rules: { base, linesPerLevel: 3 } }, [2, 3, 6]);
      assert.deepEqual(levels, [first, first + 1, first + 2]);
      const points = (lineScores) => clear({ base, lineScores }, 2).score;
      assert.equal(points([0, 7, 0, 0]) - points([0, 0, 0, 0]), 7);
      const game = play(newGame({ rows: 8, rules: { base, lockDelay: 70 } }), 'sink');
      assert.deepEqual([game.snapshot().pieces, game.wakeIn], [0, 70]);
    });
  }

  test('randomizer takes the dealing of another rule set', () => {
    const owners = { bag: 'modern', uniform: 'arcade', 'no-repeat': 'simple', classic: 'classic' };
    for (const [randomizer, rules] of Object.entries(owners)) {
      const { next } = newGame({ rules: { base: 'timed', randomizer } }).snapshot();
      assert.deepEqual(next, dealt({ rules }, 7).slice(1));
    }
  });

  test('kicks, hold and hardDrop switch on and off', () => {
    for (const [base, on] of [
      ['modern', false],
      ['arcade', true],
    ]) {
      const game = newGame({ queue: 'T', rules: { base, kicks: on, hold: on, hardDrop: on } });
      play(game, 'rotateRight wall-left');
      for (const action of ['rotateLeft', 'hold', 'hardDrop'])
        assert.equal(game.perform(action), on);
    }
  });

  for (const [rules, message] of [
    ['nes', /Use one of: modern, league, classic, arcade, simple, timed, rain/],
    ['{"base":', /not valid JSON/],
    ['[object Object]', /bind the rules property/],
    [{ speed: 1 }, /"speed" is not a field\. Use base, gravity/],
    [{ base: 'nes' }, /base is wrong\. Use one of/],
    [{ gravity: [] }, /gravity is wrong\. Use a list of 1 to 100/],
    [{ gravity: [-1] }, /gravity is wrong\. Use 0 to 3600000 ms/],
    [{ linesPerLevel: 0 }, /linesPerLevel is wrong\. Use a whole number from 1/],
    [{ lineScores: [1, 2, 3] }, /lineScores is wrong\. Use a list of 4/],
    [{ lockDelay: 60_001 }, /lockDelay is wrong\. .* 0 to 60000/],
    [{ randomizer: 'fair' }, /randomizer is wrong\. .* bag, uniform, no-repeat, classic/],
    [{ kicks: 'yes' }, /kicks is wrong\. Use true, false or "srs/],
    [{ hold: 1 }, /hold is wrong\. Use true or false/],
    [{ hardDrop: null }, /hardDrop is wrong\. Use true or false/],
  ]) {
    test(`${JSON.stringify(rules)} is refused`, () => {
      assert.throws(() => newGame({ rules }), { name: 'RangeError', message });
    });
  }
});
