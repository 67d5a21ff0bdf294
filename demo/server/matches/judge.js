/** @import { ReplayResult } from 'tetris-game-element/engine' */
/** @import { Verifier } from '../server-kit/verifier.js' */

// Times are milliseconds from the start of the match.

/** @typedef {{ lines: number, at: number }} Attack */
/** @typedef {{ replay: string | null, at: number, isFirst: boolean, wasAway: boolean }} End */
/** @typedef {{ seed?: string, attacks: Attack[][], ends: End[] }} Played By seat. */
/** @typedef {{ winner: number | null, faults: (string | null)[] }} Verdict A draw has no winner. */

/** Beyond the time allowed for coming back: the countdown, and the network's delay. */
const SLACK = 5000;

/** @param {Attack[]} attacks */
const sum = (attacks) => attacks.reduce((total, { lines }) => total + lines, 0);

/**
 * Says what is wrong with a verified game, beside the attacks that were relayed.
 * @param {ReplayResult} game
 * @param {Attack[]} sent
 * @param {Attack[]} relayed
 * @param {number} reached The time that the game must have reached.
 */
function faultOf({ reason, duration, stats }, sent, relayed, reached) {
  let total = 0;
  const arrived = relayed.findIndex(({ lines }) => (total += lines) === stats.received) + 1;
  if (reason === null) return 'is not finished';
  if (stats.received > 0 && arrived === 0) return 'took other attacks than were sent';
  // Only the last few may still have been on their way.
  if (relayed.slice(arrived).some(({ at }) => at < reached)) return 'left out an attack';
  if (sum(sent) > stats.attack) return 'sent more than it earned';
  return duration < reached ? 'ran too slowly' : null;
}

/**
 * Decides a match. It rejects if a replay could not be read, since that is nobody's fault.
 * @param {Played} match
 * @param {Pick<Verifier, 'verify'>} verifier
 * @param {number} patience How long a dropped player may take to come back.
 * @returns {Promise<Verdict>}
 */
export async function judge({ seed, attacks, ends }, verifier, patience) {
  const games = await Promise.all(
    ends.map(async ({ replay, at, isFirst }, seat) => {
      if (!replay) return { fault: 'was given up', rank: -1 };
      const { game } = await verifier.verify({
        replay,
        expected: { mode: 'versus', seed },
        allowGarbage: true,
      });
      if (!game) return { fault: 'could not be verified', rank: -1 };
      const fault = faultOf(game, attacks[seat], attacks[1 - seat], at - patience - SLACK);
      // A game that still stood is better than any that ended, and of two that ended the longer is.
      // If both claim to have won, the first to say so had no reason to.
      const standing = isFirst ? Number.MAX_VALUE : Infinity;
      return { fault, rank: fault ? -1 : game.reason === 'won' ? standing : game.duration };
    }),
  );
  const [first, second] = games.map(({ rank }) => rank);
  return {
    winner: first === second ? null : Number(second > first),
    faults: games.map(({ fault }) => fault),
  };
}
