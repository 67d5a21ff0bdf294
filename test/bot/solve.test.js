import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { placements, solve } from '../../dist/bot/index.js';
import { Game } from '../../dist/engine/index.js';
import { check } from '../support/property.js';
import { play } from './support.js';

const puzzle = (options) => new Game({ mode: 'puzzle', seed: 0, ...options });

const orders = (letters, count) =>
  count === 0
    ? ['']
    : [...letters].flatMap((first) =>
        orders(letters.replace(first, ''), count - 1).map((rest) => first + rest),
      );

function reachesGoal(game, moves) {
  let reason;
  game.on('game-over', (end) => ({ reason } = end));
  for (const move of moves) play(game, move);
  return reason === 'goal';
}

const canBeSolved = (game) =>
  placements(game).some((move) => {
    const copy = game.clone();
    return reachesGoal(copy, [move]) || canBeSolved(copy);
  });

describe('solve', () => {
  // The counts are those that knewjade's solution-finder publishes.
  for (const [board, first, count] of [
    ['XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X', '', 514],
    ['XXXXX_____/XXXXXX____/XXXXXXX___/XXXXXX____', 'I', 711],
  ]) {
    it(`finds an all clear for ${count} of 840 queues, and rules it out for the rest`, () => {
      const results = orders('IJLOSTZ', 4).map((order) => {
        const game = puzzle({ board, queue: first + order, goal: 'all clear' });
        const { result, moves } = solve(game, { halfTurns: false });
        assert.equal(reachesGoal(game, moves), result === 'solved');
        assert.ok(!moves.some(({ actions }) => actions.includes('rotate180')));
        return result;
      });
      const counted = (wanted) => results.filter((result) => result === wanted).length;
      assert.deepEqual([counted('solved'), counted('impossible')], [count, 840 - count]);
    });
  }

  it('agrees with trying everything, for each kind of goal', () =>
    check(
      fc.property(
        fc.array(fc.integer({ min: 0, max: 14 }), { maxLength: 4 }),
        fc.stringMatching(/^[IJLOSTZT]{2,3}$/),
        fc.constantFrom(
          '2 lines',
          '4 lines',
          'all clear',
          '2 all clears',
          't-spin',
          't-spin double',
          'four',
          '2 garbage',
        ),
        (rows, queue, goal) => {
          const board = rows.map((bits) =>
            bits.toString(2).padStart(4, 0).replaceAll(0, '.').replaceAll(1, 'X'),
          );
          const game = puzzle({ cols: 4, rows: 6, board, queue, goal });
          const { result, moves } = solve(game);
          assert.equal(result, canBeSolved(game) ? 'solved' : 'impossible');
          assert.equal(reachesGoal(game, moves), result === 'solved');
        },
      ),
      40,
    ));

  it('agrees with trying everything, where few pieces must fill the rows of a spin or a four', () => {
    const results = [];
    check(
      fc.property(
        fc.constantFrom(
          ['t-spin double', 'XXXX..../XXX...XX/XXXX.XXX', 'T'],
          ['t-spin double', 'X......./X...XXXX/XX.XXXXX/XXXX.XXX', 'T'],
          ['t-spin single', 'XX....../X...XXXX/XX.XXXX.', 'T'],
          ['t-spin triple', 'XX....../X......./X.XXXXXX/X..XXXXX/X.XXXXXX', 'T'],
          ['four', 'XXXXXXX./XXXXXXX./XXXXXXX./XXXXXXX.', 'I'],
        ),
        fc.nat(),
        fc.stringMatching(/^[IJLOSTZ]$/),
        ([goal, whole, maker], start, other) => {
          // Some cells are taken out, which the other piece may or may not put back.
          const cells = [...whole];
          for (const step of [0, 1, 9, 10].slice(0, 1 + (start % 4))) {
            const at = ((start >> 2) + step) % cells.length;
            if (cells[at] === 'X') cells[at] = '.';
          }
          const game = puzzle({
            cols: 8,
            rows: 8,
            board: cells.join(''),
            queue: other + maker,
            goal,
          });
          results.push(solve(game).result);
          assert.equal(results.at(-1), canBeSolved(game) ? 'solved' : 'impossible');
        },
      ),
      80,
    );
    assert.deepEqual(new Set(results), new Set(['solved', 'impossible']));
  });

  it('settles every first move of a seven-piece opener', () => {
    const game = puzzle({ rows: 12, queue: 'ILOSZJT', goal: 't-spin double' });
    for (const move of placements(game)) {
      const copy = game.clone();
      play(copy, move);
      const { result, moves } = solve(copy);
      assert.equal(result, reachesGoal(copy, moves) ? 'solved' : 'impossible');
    }
  });

  it('holds first, and spins', () => {
    const board = 'XXXX....../XXX...XXXX/XXXX.XXXXX';
    const { moves } = solve(puzzle({ board, queue: 'OT', goal: 't-spin double' }));
    assert.deepEqual(
      moves.map(({ type, spin, hold }) => [type, spin, hold]),
      [['T', 'full', true]],
    );
  });

  it('settles a four-row all clear of seven pieces', () => {
    const resultOf = (queue) =>
      solve(puzzle({ board: 'XXX/XXX/XXX/XXX', queue }), { goal: 'all clear' }).result;
    assert.deepEqual(['TJLSZOIT', 'TSZSZOOS'].map(resultOf), ['solved', 'impossible']);
  });

  it('claims no proof when its effort runs out, or garbage is on its way', () => {
    const game = puzzle({ board: 'XXX/XXX/XXX/XXX', queue: 'TSZSZOOS', goal: 'all clear' });
    assert.deepEqual(solve(game, { effort: 100 }), { result: 'unknown', moves: [] });
    game.addGarbage(1);
    assert.equal(solve(game).result, 'unknown');
  });

  it('needs a goal', () => {
    assert.throws(() => solve(new Game()), /no goal/);
    assert.throws(() => solve(new Game(), { goal: 'win' }), /goal cannot be "win"/);
  });
});
