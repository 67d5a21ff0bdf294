import fc from 'fast-check';
import { chooseMove } from 'tetris-game-element/engine';
import { ACTIONS } from './support.js';

export { check } from '../support/property.js';

const size = fc.oneof(
  { arbitrary: fc.integer({ min: 4, max: 12 }), weight: 9 },
  { arbitrary: fc.integer({ min: 4, max: 200 }), weight: 1 },
);

const handling = fc.record({
  das: fc.integer({ min: 1, max: 200 }),
  arr: fc.constantFrom(0, 1, 33),
  softDropFactor: fc.constantFrom(1, 20, 'instant'),
});

export const customRules = (base) =>
  fc.record(
    {
      base: fc.constant(base),
      gravity: fc.array(fc.constantFrom(0, 0.5, 16.7, 300), { minLength: 1, maxLength: 3 }),
      linesPerLevel: fc.integer({ min: 1, max: 3 }),
      lockDelay: fc.constantFrom(0, 30, 500),
      kicks: fc.boolean(),
      hold: fc.boolean(),
      hardDrop: fc.boolean(),
    },
    { requiredKeys: ['base'] },
  );

export const setups = (rules, mode) =>
  fc
    .tuple(
      fc.record({
        rules: fc.oneof(fc.constant(rules), customRules(rules)),
        mode: fc.constant(mode),
        rows: rules === 'rain' ? fc.oneof(size, fc.integer({ min: 28, max: 70 })) : size,
        cols: size,
        goal: fc.constantFrom(null, null, '2 lines', '300 points', 'garbage', 'all clear'),
        timeLimit: fc.constantFrom(null, null, 7.5),
        startLevel: fc.constantFrom(1, 5, 12, 30),
        seed: fc.string({ unit: 'binary', maxLength: 5 }).map((text) => `s${text}`),
        queue: fc.string({
          unit: fc.constantFrom(...'IJLOSTZ'),
          minLength: mode === 'puzzle' ? 1 : 0,
          maxLength: 30,
        }),
      }),
      handling,
    )
    .map(([game, comfort]) => ({ ...game, ...comfort }));

const call = (method, argument, weight) => ({
  arbitrary: fc.tuple(fc.constant(method), argument),
  weight,
});
const action = fc.constantFrom(...ACTIONS);
const heldAction = fc.constantFrom('left', 'right', 'softDrop');

/** Calls on a game, as `[method, argument]`. The bot's moves are there so that lines clear. */
export const calls = ({ garbage }) =>
  fc.array(
    fc.oneof(
      call('perform', action, 8),
      call('press', action, 4),
      call('release', heldAction, 4),
      call(
        'advance',
        fc.oneof(
          fc.integer({ min: 0, max: 40_000 }).map((us) => us / 1000),
          fc.integer({ min: 0, max: 2500 }),
        ),
        10,
      ),
      call('bot', fc.constant(null), 5),
      call('setHandling', handling, 1),
      call('addGarbage', fc.integer({ min: 0, max: garbage ? 5 : 0 }), 1),
    ),
    { minLength: 20, maxLength: 100, size: 'max' },
  );

export function apply(game, [method, argument]) {
  if (method === 'bot') for (const move of chooseMove(game)) game.perform(move);
  else game[method](argument);
}
