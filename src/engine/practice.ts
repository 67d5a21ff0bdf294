import type { Setup } from './options/setup.js';
import { deal } from './play/dealing.js';
import type { GameState } from './state.js';

/** More than anyone plays on for. After these, the seed deals afresh. */
const PIECES_KEPT = 700;

/** A `practice` game that begins where this one stands, and deals the same pieces. */
export function practiceFrom(game: GameState): Setup {
  const { rules, rows, cols, seed } = game.setup;
  const { dealer, next, falling, stack, held } = game;
  const copy = { ...game, dealer: { ...dealer, bag: [...dealer.bag] }, next: [...next] };
  const coming = Array.from({ length: PIECES_KEPT }, () => deal(copy));
  return {
    rules,
    rows,
    cols,
    startLevel: Math.min(game.level, 99),
    queue: [...falling.map(({ type }) => type), ...coming].join(''),
    mode: 'practice',
    board: stack.toRows(Math.min(stack.height, rows)).filter((row) => row.includes('.')),
    seed,
    ...game.handling,
    ...(held && { held }),
  };
}
