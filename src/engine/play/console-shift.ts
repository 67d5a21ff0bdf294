import type { GameState } from '../state.js';
import { NEVER } from '../time.js';

// The console has one counter for held shifts. It stands still between pieces and during a soft
// drop, whatever the keys do meanwhile.

export const isShiftFrozen = ({ rules, steered, softDropHeld }: GameState): boolean =>
  rules.consoleQuirks && (!steered || softDropHeld);

/** Call before the counter stops, or before the last key comes up. */
export function keepCharge(game: GameState): void {
  if (!game.rules.consoleQuirks || isShiftFrozen(game) || game.shifts.length === 0) return;
  game.charge = game.shiftAt === NEVER ? 0 : game.shiftAt - game.time;
  game.shiftAt = NEVER;
}

export function useCharge(game: GameState): void {
  if (game.shifts.length > 0 && !isShiftFrozen(game)) game.shiftAt = game.time + game.charge;
}
