import { verifyReplay } from 'tetris-game-element/engine';
import { placementsOf } from './placements.js';

/** @import { Check, Finding } from './verifier.js' */

/**
 * @param {Check} check
 * @returns {Finding}
 */
export default function verify({ replay, expected, allowGarbage, wantsPlacements }) {
  try {
    const game = verifyReplay(replay, expected, { allowGarbage });
    return { game, placements: wantsPlacements ? placementsOf(replay) : '' };
  } catch (error) {
    return { error: /** @type {Error} */ (error).message };
  }
}
