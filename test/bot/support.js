import fc from 'fast-check';
import { Game } from '../../dist/engine/index.js';

/** A lock as text that is equal for equal locks. */
export const nameOf = ({ type, cells, spin }) =>
  `${type} ${spin} ${cells.map(({ row, col }) => `${row},${col}`).join(' ')}`;

export function play(game, { actions }) {
  const locks = [];
  const stop = game.on('piece-lock', (lock) => locks.push(lock));
  for (const action of actions) game.perform(action);
  stop();
  return locks;
}

/** Ragged wells with caves and overhangs, some of them up to the ceiling. */
export const games = fc
  .record({
    cols: fc.integer({ min: 4, max: 16 }),
    rows: fc.integer({ min: 5, max: 14 }),
    height: fc.integer({ min: 0, max: 10 }),
    fill: fc.integer({ min: 2, max: 7 }),
    noise: fc.array(fc.nat(9), { minLength: 160, maxLength: 160 }),
    queue: fc.constantFrom('TI', 'TS', 'ZT', 'JL', 'OI', 'IT', 'LS'),
    kicks: fc.constantFrom(true, true, 'srs+', 'srs+', false),
    spins: fc.constantFrom('t', 'all-mini', 't', 'all-mini', 'none'),
  })
  .map(({ cols, rows, height, fill, noise, queue, kicks, spins }) => {
    const board = Array.from({ length: Math.min(height, rows) }, (_, row) => {
      const cells = noise.slice(row * 16, row * 16 + cols).map((it) => (it < fill ? 'X' : '.'));
      return cells.with(noise[row] % cols, '.').join('');
    });
    return { mode: 'practice', seed: 'any', rules: { kicks, spins }, cols, rows, board, queue };
  });

/** Plays up to so many pieces, or to the end. */
export async function playOut(options, bot, pieces = Infinity) {
  const game = new Game(options);
  for (let piece = 0; piece < pieces && !game.over; piece++) {
    for (const action of await bot(game)) game.perform(action);
  }
  return game.snapshot();
}
