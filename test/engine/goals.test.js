import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game, verifyReplay } from 'tetris-game-element/engine';
import { INTO_SHAFT, lineMill, listen, newGame, play, shaft } from './support.js';

const DOUBLE = ['XX/X...XXXXXX/XX.XXXXXXX', 'rotateRight left*2 sink rotateRight hardDrop'];
const SINGLE = ['XX/X...XXXXX./XX.XXXXXXX', DOUBLE[1]];
const TRIPLE = ['XX/X/X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX', 'sink left*2 rotateRight hardDrop'];
const FOUR = [shaft(4), INTO_SHAFT, 'I'];
const ALL_CLEAR = ['TTT....TTT', 'hardDrop', 'I'];
const FEATS = { SINGLE, DOUBLE, TRIPLE, FOUR, ALL_CLEAR };

function attempt(goal, [board, script, queue = 'T']) {
  const game = newGame({ mode: 'puzzle', goal, board, queue });
  const events = listen(game);
  play(game, script);
  return { game, ...events.of('game-over')[0] };
}

describe('a goal', () => {
  for (const [goal, reachedBy] of Object.entries({
    '3 lines': ['TRIPLE', 'FOUR'],
    '1000 points': ['DOUBLE', 'TRIPLE'],
    garbage: ['SINGLE', 'DOUBLE', 'TRIPLE', 'FOUR'],
    '4 garbage': ['FOUR'],
    four: ['FOUR'],
    '2 fours': [],
    't-spin': ['SINGLE', 'DOUBLE', 'TRIPLE'],
    'T-Spin Single': ['SINGLE'],
    'tspin double': ['DOUBLE'],
    '1 t‑spin triples': ['TRIPLE'],
    'all clear': ['ALL_CLEAR'],
  })) {
    test(`of ${goal} is reached by: ${reachedBy.join(', ') || 'none of the feats'}`, () => {
      for (const [name, feat] of Object.entries(FEATS)) {
        const { reason, replay } = attempt(goal, feat);
        assert.equal(reason, reachedBy.includes(name) ? 'goal' : 'out-of-pieces', name);
        assert.equal(verifyReplay(replay, 'any').reason, reason);
      }
    });
  }

  test('of points is reached by a soft drop too', () => {
    const game = play(newGame({ goal: '3 points' }), 'softDrop*5');
    assert.deepEqual([game.over, game.score], [true, 3]);
  });

  test('keeps its progress in a save', () => {
    const game = play(newGame({ goal: '2 fours', board: shaft(8), queue: 'II' }), INTO_SHAFT);
    assert.deepEqual([game.over, play(Game.load(game.save()), INTO_SHAFT).over], [false, true]);
  });

  test('replaces the mode’s, and is the mode’s when it is the same', () => {
    assert.equal(lineMill({ mode: 'sprint', goal: '20 lines' }).clearUpTo(99).lines, 20);
    assert.equal(
      newGame({ mode: 'sprint', goal: '40 Line' }).replay(),
      newGame({ mode: 'sprint' }).replay(),
    );
  });

  test('is refused if it is unknown, or out of the rules’ reach', () => {
    for (const goal of ['20', 20, '0 lines', '1.5 lines', '3 pentominoes', '-2 lines'])
      assert.throws(() => newGame({ goal }), /a count and a thing/);
    assert.throws(() => newGame({ rules: 'classic', goal: 't-spin' }), /no T-spins/);
    assert.equal(
      verifyReplay(newGame({ goal: '5,000 points' }).replay(), 'any').setup.goal,
      '5000 points',
    );
  });
});

describe('a time limit', () => {
  for (const [options, ms, reason] of [
    [{ timeLimit: 3 }, 3000, 'goal'],
    [{ timeLimit: '0:02.5', mode: 'ultra' }, 2500, 'goal'],
    [{ timeLimit: '1:30', mode: 'puzzle', queue: 'T', goal: 'four' }, 90_000, 'time-up'],
    [{ timeLimit: 3, mode: 'sprint' }, 3000, 'time-up'],
  ]) {
    test(`ends ${JSON.stringify(options)} as ${reason}`, () => {
      const game = newGame(options);
      game.advance(1e6);
      const result = verifyReplay(Game.load(game.save()).replay(), options);
      assert.deepEqual([result.duration, result.reason], [ms, reason]);
    });
  }

  test('must be a time of up to 24 hours', () => {
    for (const timeLimit of [0, -1, '1:75', 'soon', 86_401, true])
      assert.throws(() => newGame({ timeLimit }), /Use seconds, or m:ss/);
  });
});

test('a held piece is in hold from the start, where the rules have one', () => {
  const game = newGame({ held: 't', queue: 'I' });
  game.perform('hold');
  assert.deepEqual([game.snapshot().piece.type, game.snapshot().held], ['T', 'I']);
  assert.throws(() => newGame({ held: 'T', rules: 'classic' }), /no hold/);
});

test('a server can demand each of the three, and allow garbage', () => {
  for (const [name, value] of Object.entries({ goal: 'four', timeLimit: 90, held: 'I' })) {
    const [plain, changed] = [newGame(), newGame({ [name]: value })].map((game) => game.replay());
    assert.throws(() => verifyReplay(plain, { [name]: value }), /This replay has the/);
    assert.throws(() => verifyReplay(changed, {}), /This replay has the/);
    assert.ok(verifyReplay(changed, { [name]: value }).setup[name]);
  }
  const game = newGame();
  game.addGarbage(3);
  assert.throws(() => verifyReplay(game.replay(), {}), /incoming garbage/);
  assert.equal(verifyReplay(game.replay(), {}, { allowGarbage: true }).stats.received, 3);
});

describe('stats', () => {
  test('count clears, runs, attack and keys', () => {
    const game = newGame({ mode: 'versus', board: shaft(13), queue: 'IIIO' });
    game.addGarbage(20);
    for (let four = 0; four < 3; four++) play(game, `rotateRight right*4 hardDrop`);
    const { stats, combo, backToBack, incoming } = game.snapshot();
    assert.deepEqual([combo, backToBack, incoming], [2, 2, 5]);
    assert.deepEqual(stats, {
      keys: 18,
      finesseFaults: 3,
      clears: [0, 0, 0, 3],
      spins: 0,
      perfects: 0,
      maxCombo: 2,
      maxBackToBack: 2,
      attack: 15,
      received: 20,
    });
    assert.equal(play(game, 'hardDrop').snapshot().combo, 0);
  });

  test('count spins and emptied wells, and come with game-over', () => {
    assert.equal(attempt('four', DOUBLE).stats.spins, 1);
    assert.equal(attempt('four', ALL_CLEAR).stats.perfects, 1);
  });

  test('count a held key once, and excuse a soft drop and the presses before a hold', () => {
    const game = newGame({ queue: 'OOOO' });
    game.press('left');
    game.advance(500);
    game.release('left');
    play(game, 'hardDrop left right softDrop hardDrop left right hold hardDrop');
    assert.deepEqual([game.snapshot().stats.keys, game.snapshot().stats.finesseFaults], [10, 0]);
  });
});
