// The coach's rules, over seeded sloppy games. Each check reads only snapshots, and shares no code with the coach.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Adviser } from '../../dist/bot/coaching/advice.js';
import { analyse } from '../../dist/bot/coaching/analysis.js';
import { stepsOf } from '../../dist/bot/coaching/steps.js';
import { placements, solve, suggest } from '../../dist/bot/index.js';
import { atOnce } from '../../dist/bot/work.js';
import { Game, readReplay } from '../../dist/engine/index.js';
import { createRandom, roll } from '../../dist/engine/random.js';
import { play } from './support.js';

const ABLE = { lacks: [], sinksAtOnce: false };
const OPENER = { mode: 'puzzle', goal: 't-spin double', rows: 12, queue: 'ILOSZJT', seed: 0 };
const MARKS = ['.......JJJ', 'L..ZZ.S..J', 'LTTTZZSSOO', 'LLTIIIISOO'];

const hintFor = (game, { adviser = new Adviser(ABLE), marks = [], onProgress = () => {} } = {}) =>
  atOnce(adviser.advise({ game, previews: 5, marks, isPatient: false, onProgress }));

const reviewOf = (game, limits = ABLE, marks = []) =>
  atOnce(analyse(game.replay(), { previews: 5, limits, marks }, () => {}));

function after(game, move) {
  const copy = game.clone();
  play(copy, move);
  return copy;
}

/** One of the best moves, but one time in `odds` any. */
function playSloppily(game, pieces, odds) {
  const random = createRandom(game.snapshot().setup.seed, 'sloppy');
  for (let piece = 0; piece < pieces && !game.over; piece++) {
    const moves = suggest(game, { effort: 300 });
    play(game, moves[roll(random, roll(random, odds) === 0 ? moves.length : 1)]);
  }
  return game;
}

function solvesByHints(game, options) {
  let reason;
  game.on('game-over', (end) => ({ reason } = end));
  while (!game.over) play(game, hintFor(game, options).move);
  return reason === 'goal';
}

describe('in a puzzle', () => {
  it('a hint leads to the goal, or else back to where hints do', () => {
    const kinds = new Set();
    for (let seed = 0; seed < 16; seed++) {
      const game = playSloppily(new Game({ ...OPENER, seed }), 1 + (seed % 4), 2);
      const adviser = new Adviser(ABLE);
      const advice = hintFor(game, { adviser });
      kinds.add(advice.basis ?? advice.kind);
      for (let undo = 0; undo < (advice.undos ?? 0); undo++) game.perform('undo');
      assert.ok(solvesByHints(game, { adviser }), `seed ${seed}`);
    }
    assert.deepEqual([...kinds].sort(), ['lost', 'plan']);
  });

  it("hints follow the page's marks, and leave them once they cannot be built", () => {
    const game = new Game(OPENER);
    assert.equal(hintFor(game, { marks: MARKS }).move.type, 'I');
    game.on('piece-lock', ({ type, cells }) =>
      assert.ok(cells.every(({ row, col }) => MARKS[row - 8][col] === type)),
    );
    assert.ok(solvesByHints(game, { marks: MARKS }));
    const strayed = new Game(OPENER);
    play(strayed, { actions: ['left', 'left', 'left', 'hardDrop'] });
    assert.ok(solvesByHints(strayed, { marks: MARKS }));
  });

  it('hints build all the marks before the piece that ends the game, and a review follows them too', () => {
    const game = new Game(OPENER);
    const types = [];
    game.on('piece-lock', ({ type }) => types.push(type));
    solvesByHints(game, { marks: MARKS });
    assert.equal(types.join(''), 'ILOSZJT');

    const failed = new Game(OPENER);
    while (!failed.over) failed.perform('hardDrop');
    const [{ better }] = reviewOf(failed, ABLE, MARKS).findings;
    assert.ok(better.cells.every(({ row, col }) => MARKS[row - 8]?.[col] === better.type));
  });

  it('hints follow marks in practice too', () => {
    const { move } = hintFor(new Game({ ...OPENER, mode: 'practice', goal: null }), {
      marks: MARKS,
    });
    assert.deepEqual(
      move.cells.map(({ col }) => col),
      [3, 4, 5, 6],
    );
  });

  it("one that this player's keys cannot solve is called that", () => {
    const adviser = new Adviser({
      ...ABLE,
      lacks: ['left', 'rotateLeft', 'rotateRight', 'rotate180'],
    });
    const game = new Game({ mode: 'puzzle', goal: 'line', queue: 'I', board: '....XXXXXX' });
    assert.equal(hintFor(game, { adviser }).kind, 'needs-other-keys');
  });

  it('what cannot be settled is a guess, which shows its progress', () => {
    const shares = [];
    const game = new Game({ ...OPENER, goal: '9000 points' });
    const { basis, mayLookFurther } = hintFor(game, { onProgress: (share) => shares.push(share) });
    assert.deepEqual([basis, mayLookFurther], ['guess', true]);
    assert.ok(
      shares.length > 10 &&
        shares.every((share, at) => share >= (shares[at - 1] ?? 0) && share <= 1),
    );
  });

  it('what was proved for one hint is not proved again for the next', () => {
    const game = playSloppily(new Game({ ...OPENER, seed: 1 }), 0, 1);
    const adviser = new Adviser(ABLE);
    const pauses = () => {
      let count = 0;
      hintFor(game, { adviser, onProgress: () => count++ });
      return count;
    };
    assert.ok(pauses() > 5 * pauses());
  });

  it('a failure is blamed on the one move that lost the last solution', () => {
    for (let seed = 0; seed < 12; seed++) {
      const game = playSloppily(new Game({ ...OPENER, seed }), 7, 1);
      const [moment, ...others] = reviewOf(game).findings;
      const { game: before } = [...readReplay(game.replay())][moment.piece - 1];
      const results = [moment.played, moment.better].map(
        (move) => solve(after(before, move)).result,
      );
      assert.deepEqual(
        [moment.reason, results, others],
        ['lostSolution', ['impossible', 'solved'], []],
      );
    }
  });

  for (const [fate, options] of [
    ['open', {}],
    ['unsolvable', { queue: 'IOT' }],
    ['unknown', { goal: '9000 points', queue: 'IOT' }],
  ]) {
    it(`no move is blamed where its fate is ${fate}`, () => {
      const game = new Game({ ...OPENER, ...options });
      game.perform('hardDrop');
      const review = reviewOf(game);
      assert.deepEqual([review.fate, review.findings], [fate, []]);
    });
  }
});

describe('a reason', () => {
  const columnsOf = (game) => {
    const { board } = game.snapshot();
    return [...board[0]].map((_, col) =>
      board.map((row) => (row[col] === '.' ? '.' : '#')).join(''),
    );
  };
  const holes = (game) =>
    columnsOf(game).reduce((sum, column) => sum + (column.match(/(?<=#.*)\./g)?.length ?? 0), 0);
  const gaps = (game) =>
    columnsOf(game)
      .map((column) => `${column}#`.indexOf('#'))
      .filter((depth, col, all) => depth - Math.max(all[col - 1] ?? 0, all[col + 1] ?? 0) >= 3)
      .length;
  const lines = (game, move) => after(game, move).lines - game.lines;
  const isOver = ({ cells }, marked) =>
    marked.some(({ row, col }) => cells.some((cell) => cell.col === col && cell.row < row));

  /** Each says whether the reason is true of a move. */
  const CLAIMS = {
    coveredHole: (game, move) => holes(after(game, move)) > holes(game),
    moreHoles: (game, move, { better }) => holes(after(game, move)) > holes(after(game, better)),
    blockedWell: (game, move, { cells }) => lines(game, move) === 0 && isOver(move, cells),
    missedFour: (game, move) => lines(game, move) < 4,
    missedSpin: (game, move) => move.spin === 'none' || lines(game, move) === 0,
    missedClear: (game, move) => lines(game, move) === 0,
    missedAllClear: (game, move) =>
      after(game, move).snapshot().board.join('').replaceAll('.', '') !== '' &&
      solve(after(game, move), { goal: 'all clear' }).result === 'impossible',
    deepGap: (game, move) => gaps(after(game, move)) > Math.max(1, gaps(game)),
    buriedHole: (game, move, { cells }) =>
      cells.some(({ row, col }) => {
        const cover = columnsOf(game)[col].slice(0, row).replaceAll('.', '').length;
        return columnsOf(after(game, move))[col].slice(0, row).replaceAll('.', '').length > cover;
      }),
    noPlace: (game, move) => {
      const next = after(game, move);
      return placements(next).every(
        (each) => lines(next, each) > 0 || holes(after(next, each)) > holes(next),
      );
    },
  };

  it('is true of the move played, and false of the better one', () => {
    const seen = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const game = playSloppily(
        new Game({ seed, mode: ['endless', 'sprint', 'dig'][seed % 3] }),
        30,
        4,
      );
      const turns = [...readReplay(game.replay())];
      for (const moment of reviewOf(game, { ...ABLE, lacks: ['rotate180'] }).findings) {
        const { game: before } = turns[moment.piece - 1];
        const truths = [moment.played, moment.better].map((move) =>
          CLAIMS[moment.reason](before, move, moment),
        );
        assert.deepEqual(
          truths,
          [true, false],
          `${moment.reason}, seed ${seed}, piece ${moment.piece}`,
        );
        assert.ok(
          moment.cells.length + moment.next.length > 0 || moment.reason === 'missedAllClear',
        );
        assert.ok(moment.cells.every(({ row, col }) => before.snapshot().board[row][col] === '.'));
        assert.ok(!moment.better.actions.includes('rotate180'));
        seen.add(moment.reason);
      }
    }
    assert.ok(seen.size >= 4, [...seen].join());
  });

  it('is not made up for one upright I in an empty well', () => {
    const game = new Game({ queue: 'I', seed: 0 });
    play(game, { actions: ['rotateRight', 'hardDrop'] });
    assert.deepEqual(reviewOf(game).findings, []);
  });
});

it('a better move is never one over a wall that the piece falls too fast to cross', () => {
  const board = [...Array(6).fill('..X'), ...Array(4).fill('.XXXXXXXXX')];
  const reasons = [1, 20].map((startLevel) => {
    const game = new Game({ startLevel, board, queue: 'IOOOOOOO', seed: 0 });
    game.perform('hardDrop');
    return reviewOf(game).findings.some(({ better }) => better.cells.some(({ col }) => col < 2));
  });
  assert.deepEqual(reasons, [true, false]);
});

describe('the steps of a hint', () => {
  for (const [name, limits] of Object.entries({
    'every key': ABLE,
    'no half turn': { ...ABLE, lacks: ['rotate180'] },
    'one turn and no hold': { ...ABLE, lacks: ['rotate180', 'rotateLeft', 'hold'] },
    'an instant soft drop': { ...ABLE, sinksAtOnce: true },
  })) {
    it(`give its placement with ${name}, and are no finesse fault`, () => {
      for (let seed = 0; seed < 12; seed++) {
        const options = { seed, softDropFactor: limits.sinksAtOnce ? 'instant' : 20 };
        const game = playSloppily(
          new Game(seed % 2 ? { ...OPENER, ...options } : { mode: 'practice', ...options }),
          seed % 2 ? 0 : seed,
          2,
        );
        const adviser = new Adviser(limits);
        game.on('piece-lock', (lock) => (game.lock = lock));
        for (let piece = 0; piece < 7 && !game.over; piece++) {
          const { move } = hintFor(game, { adviser });
          for (const { action, times, isHeld } of stepsOf(game, move, limits)) {
            assert.ok(!limits.lacks.includes(action));
            for (let press = 0; press < (isHeld ? 1 : times); press++) {
              game.press(action);
              game.advance(isHeld ? 2000 : 20);
              game.release(action);
            }
          }
          const { fewest, ...lock } = game.lock;
          assert.deepEqual(lock, { type: move.type, cells: move.cells, spin: move.spin });
          // The engine's count assumes both turns.
          if (!limits.lacks.includes('rotateLeft')) assert.equal(fewest, null);
        }
      }
    });
  }
});
