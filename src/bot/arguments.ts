import { Game, stateOf } from '../engine/game.js';
import { wholeNumber } from '../engine/options/parsers.js';
import type { Option } from '../engine/options/resolve.js';
import { readSave } from '../engine/records/save.js';
import type { GameState } from '../engine/state.js';

/** A game from another copy of the engine, such as the classic script's, is read through its save. */
export function stateFrom(game: Game): GameState {
  if (game instanceof Game) return stateOf(game);
  const saved = (game as Partial<Game> | null)?.save?.();
  if (typeof saved !== 'string') throw new TypeError('Give the search a Game from the engine.');
  return readSave(saved);
}

export const effortOption = (usual: number): Option<number, unknown> => ({
  parse: wholeNumber(1, 1_000_000_000),
  default: () => usual,
});
