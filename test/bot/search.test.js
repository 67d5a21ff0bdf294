import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createBot, placements, suggest } from '../../dist/bot/index.js';
import { Game, stateOf } from '../../dist/engine/game.js';
import { chooseMove } from '../../dist/engine/index.js';
import { nameOf, play, playOut } from './support.js';

const quick = (game) => suggest(game, { effort: 1500 })[0].actions;

describe('suggest', () => {
  it('ranks every placement, the same each time', () => {
    const game = new Game({ seed: 'rank', mode: 'versus' });
    const moves = suggest(game);
    assert.deepEqual(moves.map(nameOf).sort(), placements(game).map(nameOf).sort());
    assert.ok(moves.every(({ value }, index) => index === 0 || value <= moves[index - 1].value));
    suggest(new Game({ seed: 'another' }));
    assert.deepEqual(suggest(game), moves);
  });

  it('takes a T-spin double', () => {
    const board = 'XXXX....../XXX...XXXX/XXXX.XXXXX';
    const [best] = suggest(
      new Game({ mode: 'versus', seed: 1, board, queue: 'T', rules: { hold: false } }),
    );
    assert.equal(best.spin, 'full');
  });

  it('is blind to the unseen pieces, and to where the gaps will be', () => {
    const game = new Game({ seed: 'blind', mode: 'versus' });
    for (let piece = 0; piece < 30; piece++) {
      if (piece % 6 === 0) game.addGarbage(2);
      const other = game.clone();
      const { dealer, holes, incoming, setup } = stateOf(other);
      dealer.position = holes.position = piece;
      dealer.bag.reverse();
      for (const attack of incoming) attack.hole = (attack.hole + 3) % 10;
      stateOf(other).setup = { ...setup, seed: 'other' };
      const moves = suggest(game, { effort: 1500 });
      assert.deepEqual(suggest(other, { effort: 1500 }), moves);
      play(game, moves[0]);
    }
  });

  it('has no move once the game is over, and refuses bad options', () => {
    const game = new Game();
    assert.throws(() => suggest(game, { effort: -1 }), /effort cannot be -1/);
    assert.throws(() => suggest(game, { depth: 3 }), /"depth" is not an option/);
    assert.throws(() => suggest(game.snapshot()), /Game/);
    game.end();
    assert.deepEqual(suggest(game), []);
  });

  for (const [mode, pieces, merit] of [
    ['versus', 150, ({ stats }) => stats.attack],
    ['endless', 150, ({ score }) => score],
    ['marathon', Infinity, ({ score }) => score],
    ['sprint', Infinity, ({ pieces: used, lines }) => (lines >= 40 ? -used : -Infinity)],
    [
      'dig',
      Infinity,
      ({ pieces: used, board }) => (board.join().includes('X') ? -Infinity : -used),
    ],
  ]) {
    it(`does better than chooseMove in ${mode}`, async () => {
      const total = async (bot) => {
        const seeds = mode === 'marathon' ? ['a'] : ['a', 'b', 'c'];
        const ends = await Promise.all(seeds.map((seed) => playOut({ mode, seed }, bot, pieces)));
        return ends.reduce((sum, end) => sum + merit(end), 0);
      };
      const [ours, plain] = [await total(quick), await total(chooseMove)];
      assert.ok(ours > plain, `${ours} against ${plain}`);
    });
  }

  it('does better than chooseMove in ultra, at two pieces a second', () => {
    const [ours, plain] = [quick, chooseMove].map((bot) => {
      const game = new Game({ mode: 'ultra', seed: 'a' });
      for (; !game.over; game.advance(500)) play(game, { actions: bot(game) });
      return game.score;
    });
    assert.ok(ours > plain, `${ours} against ${plain}`);
  });

  for (const options of [
    { cols: 4 },
    { cols: 16 },
    { rows: 200 },
    { rules: { hold: false, kicks: false } },
  ]) {
    it(`lasts in ${JSON.stringify(options)}`, async () => {
      const end = await playOut({ ...options, seed: 'odd' }, quick, 60);
      assert.equal(end.pieces, 60);
      assert.ok(end.lines > 5);
    });
  }
});

describe('createBot', () => {
  it('attacks more at a higher level', async () => {
    const attacks = [];
    for (const level of [1, 5, 8]) {
      const { stats } = await playOut(
        { mode: 'versus', seed: 'levels' },
        createBot({ level }),
        120,
      );
      attacks.push(stats.attack);
    }
    assert.ok(attacks[0] < attacks[1] && attacks[1] < attacks[2], `${attacks}`);
  });

  it('solves a puzzle', async () => {
    const puzzle = {
      mode: 'puzzle',
      goal: 'all clear',
      queue: 'TJLSZOIT',
      board: 'XXX/XXX/XXX/XXX',
    };
    assert.equal((await playOut(puzzle, createBot())).stats.perfects, 1);
  });

  it('plays as chooseMove does where the search does not reach', async () => {
    const game = new Game({ rules: 'classic', seed: 1 });
    assert.deepEqual(await createBot()(game), chooseMove(game));
  });

  it('thinks about two games at once', async () => {
    const bot = createBot({ level: 9 });
    const [one, two] = ['one', 'two'].map((seed) => new Game({ seed }));
    assert.deepEqual(await Promise.all([bot(one), bot(two)]), [await bot(one), await bot(two)]);
  });

  it('refuses a level that there is not', () =>
    assert.throws(() => createBot({ level: 11 }), /level cannot be 11.*1 to 10/));
});
