/** @import { GameOptions, ReplayResult } from 'tetris-game-element/engine' */
/** @import { Verifier } from '../verifier/verifier.js' */

// Times are milliseconds from the start of the round.

/** @typedef {{ lines: number, at: number }} Attack */
/** @typedef {{ replay: string | null, at: number, isFirst: boolean, awayFor: number }} End */
/** @typedef {{ rules: GameOptions['rules'], seed: string, attacks: Attack[][], ends: End[] }} Played By seat. */
/** @typedef {{ winner: number | null, faults: (string | null)[] }} Verdict A draw has no winner. */

/** How far a game may lag: for the countdown, the network, and a drop before it was noticed. */
const SLACK = 15_000;

export const UNVERIFIED = 'could not be verified';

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
 * Decides a round. It rejects if a replay could not be read, since that is nobody's fault.
 * @param {Played} round
 * @param {Pick<Verifier, 'verify'>} verifier
 * @returns {Promise<Verdict>}
 */
export async function judge({ rules, seed, attacks, ends }, verifier) {
  const games = await Promise.all(
    ends.map(async ({ replay, at, isFirst, awayFor }, seat) => {
      if (!replay) return { fault: 'was given up', rank: -1 };
      const { game } = await verifier.verify({
        replay,
        expected: { mode: 'versus', rules, seed },
        allowGarbage: true,
      });
      if (!game) return { fault: UNVERIFIED, rank: -1 };
      // A game stands still while its page is closed.
      const fault = faultOf(game, attacks[seat], attacks[1 - seat], at - awayFor - SLACK);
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
