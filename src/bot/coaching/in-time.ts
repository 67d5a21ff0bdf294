import { gameOf } from '../../engine/game.js';
import { copyOfState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import type { Move } from '../moves/paths.js';
import { isSameLock } from './locks.js';
import type { Placed } from './locks.js';

/** Milliseconds that a quick player takes over each shift or turn. */
const PACE = 60;

/** The search moves pieces in no time. Whether a move still ends there while the piece falls. */
export function canBeMadeInTime(state: GameState, move: Move): boolean {
  const game = gameOf(copyOfState({ ...state, tape: null }));
  const locks: Placed[] = [];
  game.on('piece-lock', (lock) => locks.push(lock));
  for (const action of move.actions) {
    if (action !== 'softDrop') game.advance(PACE);
    if (locks.length === 0) game.perform(action);
  }
  // Under rules with no hard drop, the last action only brings the piece to rest.
  if (locks.length === 0) game.advance(game.wakeIn < Infinity ? game.wakeIn : 0);
  return locks.length > 0 && isSameLock(locks[0], move);
}
