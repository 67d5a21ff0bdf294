import { verifyReplay } from 'tetris-game-element/engine';

/** @import { Check, Finding } from './verifier.js' */

/**
 * @param {Check} check
 * @returns {Finding}
 */
export default function verify({ replay, expected, allowGarbage }) {
  try {
    return { game: verifyReplay(replay, expected, { allowGarbage }) };
  } catch (error) {
    return { error: /** @type {Error} */ (error).message };
  }
}
