import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solve, suggest } from 'tetris-game-element/bot';
import { Game, verifyReplay } from 'tetris-game-element/engine';
import { kicksFor } from '../../dist/engine/super-rotation.js';
import { bottomRow, INTO_SHAFT, listen, newGame, play, playBot, shaft, stack } from './support.js';

const league = (options) => newGame({ rules: 'league', mode: 'versus', ...options });
const attackOf = (game) => game.snapshot().stats.attack;
const S_SLOT = { board: 'X/XXXXX..XXX/XXXX..XXXX', queue: 'S' };
const S_SPIN = 'rotateRight sink rotateRight hardDrop';
/** Rows in a piece's colour, which earn nothing for digging. */
const coloured = (rows) => rows.map((row) => row.replaceAll('X', 'O'));

describe('all-mini', () => {
  it('makes a mini of a piece that is turned in and cannot move, and modern does not', () => {
    const results = ['league', 'modern'].map((rules) => {
      const game = league({ ...S_SLOT, rules });
      const events = listen(game);
      const { stats } = play(game, S_SPIN).snapshot();
      return [events.of('piece-lock')[0].spin, stats.spins, stats.attack];
    });
    assert.deepEqual(results, [
      ['mini', 1, 2],
      ['none', 0, 1],
    ]);
  });

  it('never counts another piece towards a T-spin goal', () => {
    assert.equal(play(league({ ...S_SLOT, goal: 'mini t-spin' }), S_SPIN).over, false);
  });

  it('is known to the solver and the search', () => {
    const open = league({
      board: ['XXXXX..XXX', 'XXXX..XXXX', ...Array(4).fill('XXXX.XXXXX')],
      queue: 'SI',
      mode: 'puzzle',
      goal: 'b2b',
    });
    assert.equal(solve(open).result, 'solved');
    assert.equal(
      solve(newGame({ ...open.snapshot().setup, rules: 'modern' })).result,
      'impossible',
    );
    assert.ok(suggest(league(S_SLOT)).some(({ type, spin }) => type === 'S' && spin === 'mini'));
  });
});

it("SRS+ mirrors the I's first kicks from flat", () => {
  const offsets = (quarters) =>
    kicksFor('srs+', 'I', 0, quarters)
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  assert.deepEqual([1, 3].map(offsets), ['0,0 1,0 -2,0 -2,-1 1,2', '0,0 -1,0 2,0 2,-1 -1,2']);
});

describe("the league's attack", () => {
  it('multiplies by the combo, and adds one for the chain and for a grey row', () => {
    const sent = (board) => {
      const game = league({ board, queue: 'II' });
      const events = listen(game);
      play(game, `${INTO_SHAFT} ${INTO_SHAFT}`);
      return events.of('garbage-send').map(({ lines }) => lines);
    };
    assert.deepEqual(
      [sent(coloured(shaft(8))), sent(shaft(8))],
      [
        [4, 6],
        [5, 7],
      ],
    );
  });

  it('sends a charged chain in three attacks when a plain clear breaks it', () => {
    const game = league({ rows: 40, board: coloured(shaft(25)), queue: 'IOIOIOIOIOIOI' });
    for (let four = 0; four < 6; four++)
      play(game, `${INTO_SHAFT} ${four % 2 ? '' : 'wall-left'} hardDrop`);
    const [before, events] = [attackOf(game), listen(game)];
    assert.equal(game.snapshot().backToBack, 5);
    play(game, INTO_SHAFT);
    assert.deepEqual(
      events.of('garbage-send').map(({ lines }) => lines),
      [2, 2, 1],
    );
    assert.equal(attackOf(game) - before, 5);
  });

  it('carries the chain on with an all clear', () => {
    const game = play(league({ cols: 4, queue: 'II' }), 'hardDrop hardDrop');
    assert.deepEqual([game.snapshot().backToBack, attackOf(game)], [1, 5 + 6]);
  });
});

describe('garbage', () => {
  const greyRows = (game) => stack(game).filter((row) => row.includes('X'));

  it('waits out its delay, also across a save, and the game wakes for that', () => {
    let game = league();
    game.addGarbage(3);
    assert.deepEqual(greyRows(play(game, 'hardDrop')), []);
    game.advance(332);
    game = Game.load(game.save());
    assert.deepEqual([game.snapshot().incoming, game.snapshot().due, game.wakeIn], [3, 0, 1]);
    game.advance(1);
    assert.equal(game.snapshot().due, 3);
    assert.equal(greyRows(play(game, 'hardDrop')).length, 3);
  });

  it('can be cancelled while it waits', () => {
    const game = league({ board: shaft(4), queue: 'I' });
    game.addGarbage(6);
    assert.equal(play(game, INTO_SHAFT).snapshot().incoming, 1);
  });

  it('rises up to its cap, with a gap that moves as its mess says', () => {
    const risen = (rules) => {
      const game = league({ rules });
      game.addGarbage(12);
      return greyRows(play(game, 'hardDrop'));
    };
    assert.deepEqual(
      [risen({ garbageCap: 12 }).length, new Set(risen({ garbageCap: 12 })).size],
      [12, 1],
    );
    assert.ok(risen({ garbageMess: 100 }).every((row, at, rows) => row !== rows[at + 1]));
  });
});

describe('survival', () => {
  it('brings up rows ever sooner, under a piece that rides on them', () => {
    const game = newGame({ mode: 'survival', rules: { gravity: [3_600_000], lockDelay: 60_000 } });
    const floor = bottomRow(play(game, 'sink'));
    const times = [];
    while (times.length < 3) {
      game.advance(game.wakeIn);
      times.push(game.snapshot().duration);
    }
    assert.deepEqual(times, [5000, 9919, 14_758]);
    assert.deepEqual([stack(game).length, floor - bottomRow(game)], [3, 3]);
  });

  it('ends, and its replay and saves agree', () => {
    const game = playBot(newGame({ mode: 'survival' }), 20, 300);
    const copy = Game.load(game.save());
    for (const each of [game, copy]) each.advance(600_000);
    assert.deepEqual(copy.snapshot(), game.snapshot());
    assert.deepEqual(verifyReplay(game.replay(), { mode: 'survival' }).reason, 'top-out');
  });
});

it('untimed lets nothing fall or lock, and has no undo', () => {
  const game = play(newGame({ mode: 'untimed' }), 'hardDrop sink');
  game.advance(3_600_000);
  assert.deepEqual([game.snapshot().pieces, game.perform('undo')], [1, false]);
});
