import type { Action } from '../actions.js';
import { stateOf } from '../game.js';
import type { Game } from '../game.js';
import { planMove } from './plan.js';

/** The actions for one piece, ending with its lock. There are none between pieces, or after the end. */
export function chooseMove(game: Game): Action[] {
  return planMove(stateOf(game));
}
