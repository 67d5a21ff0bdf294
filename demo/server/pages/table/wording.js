// What the page says of a room, to a player or to a watcher, whose seat is -1.

/** Only a watcher knows the players by their numbers. */
export const nameOf = ({ seat }, index) =>
  seat < 0 ? `Player ${index + 1}` : index === seat ? 'You' : 'Your opponent';

/** Who won, and why. */
export function verdictOf(room) {
  const { seat, players, result } = room;
  const { winner, faults } = result;
  const reasons = faults.flatMap((fault, index) => {
    const name = nameOf(room, index);
    if (players[index].wasAway)
      return `${name} ${index === seat ? 'were' : 'was'} away for too long.`;
    return fault ? `${index === seat ? 'Your' : `${name}'s`} game ${fault}.` : [];
  });
  const own = winner === seat ? 'You win!' : 'You lose.';
  return [
    winner === null ? 'Nobody wins.' : seat < 0 ? `${nameOf(room, winner)} wins.` : own,
    reasons.join(' ') || 'Both replays were checked.',
  ];
}

/** One short sentence on what is happening now. */
export function statusOf(room) {
  const { phase, seat, players, result } = room;
  if (phase === 'judging') return 'Checking the replays…';
  if (phase === 'playing') {
    const isAway = players.some(({ isHere, isOver }) => !isHere && !isOver);
    return isAway
      ? 'A player has ten seconds to reconnect.'
      : seat < 0
        ? 'You are watching.'
        : 'Playing.';
  }
  if (seat < 0) {
    if (players.some(({ isTaken }) => !isTaken)) return 'A seat is free.';
    return result ? verdictOf(room)[0] : 'You are watching.';
  }
  const [me, them] = [players[seat], players[1 - seat]];
  if (!them.isTaken) return 'Send the link to your opponent.';
  if (!them.isHere) return 'Your opponent is away.';
  if (me.isReady) return 'Waiting for your opponent…';
  return them.isReady ? 'Your opponent is ready.' : 'Your opponent is here.';
}

/** The heading and the line on a player's card. `seed` is of the last match that they played. */
export function cardOf(room, seed) {
  const { phase, result } = room;
  if (result) return verdictOf(room);
  if (phase !== 'waiting') return ['The match is over.', 'Checking the replays…'];
  if (seed && seed !== room.seed) return ['No result.', 'The server lost this match.'];
  return ['Ready?', 'The match begins when both of you are.'];
}
