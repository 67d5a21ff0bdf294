/** Beyond the time allowed for coming back: the countdown, and the network's delay. */
const SLACK = 5000;

const sum = (attacks) => attacks.reduce((total, { lines }) => total + lines, 0);

/** Says what is wrong with a verified game, beside the attacks that were relayed. */
function faultOf({ reason, duration, stats }, sent, relayed, endedAt, patience) {
  const arrived =
    relayed.findIndex((_, index) => sum(relayed.slice(0, index + 1)) === stats.received) + 1;
  if (reason === null) return 'is not finished';
  if (stats.received > 0 && arrived === 0) return 'took other attacks than were sent';
  // Only the last few may still have been on their way.
  if (relayed.slice(arrived).some(({ at }) => at < endedAt - patience - SLACK))
    return 'left out an attack';
  if (sum(sent) > stats.attack) return 'sent more than it earned';
  if (duration < endedAt - patience - SLACK) return 'ran too slowly';
  return undefined;
}

/**
 * Decides a match. `ends` has each seat's `{replay, at, isFirst}`, or nothing for one that left. Times are
 * milliseconds from the start. Returns `{winner, faults}`, with a winner of null for a draw, and for
 * each seat what was wrong with its game, or null.
 */
export async function judge({ seed, attacks, ends }, verifier, patience) {
  const games = await Promise.all(
    [0, 1].map(async (seat) => {
      if (!ends[seat]?.replay) return { fault: 'was given up' };
      try {
        const game = await verifier.verify(
          ends[seat].replay,
          { mode: 'versus', seed },
          { allowGarbage: true },
        );
        return {
          ...game,
          fault: faultOf(game, attacks[seat], attacks[1 - seat], ends[seat].at, patience),
        };
      } catch {
        return { fault: 'could not be verified' };
      }
    }),
  );
  // A game that still stood is better than any that ended, and of two that ended the longer is.
  // If both claim to have won, the first to say so had no reason to.
  const [first, second] = games.map(({ fault, reason, duration }, seat) =>
    fault ? -1 : reason !== 'won' ? duration : ends[seat].isFirst ? Number.MAX_VALUE : Infinity,
  );
  const winner = first === second ? null : Number(second > first);
  return { winner, faults: games.map(({ fault }) => fault ?? null) };
}
