// What the page says of a room, to a player or to a watcher, whose seat is -1.

const seconds = (ms) => `${Math.floor(ms / 1000)} seconds`;
const minutes = (ms) => `${Math.round(ms / 60_000)} minutes`;

/** Without names, only a watcher knows the players by their numbers. */
export function nameOf({ seat, names }, index) {
  if (index === seat) return 'You';
  return names?.[index] ?? (seat < 0 ? `Player ${index + 1}` : 'Your opponent');
}

/** Why the loser of a round or a match did not play it out. */
export function concessionOf(name, { cause }, isYou = false) {
  const was = isYou ? 'were' : 'was';
  if (cause === 'resigned') return `${name} resigned`;
  return `${name} ${was} ${cause === 'away' ? 'away for too long' : `${cause} by the organiser`}`;
}

/** Who won, and why. */
function verdictOf(room) {
  const { seat, result, phase, firstTo } = room;
  const { winner, faults, away, concession } = result;
  const reasons = faults.flatMap((fault, index) => {
    const name = nameOf(room, index);
    if (away[index]) return `${concessionOf(name, { cause: 'away' }, index === seat)}.`;
    if (concession && index !== winner) return `${concessionOf(name, concession, index === seat)}.`;
    return fault ? `${index === seat ? 'Your' : `${name}'s`} game ${fault}.` : [];
  });
  const prize = !firstTo ? '' : phase === 'over' ? ' the match' : ' the round';
  const own = winner === seat ? `You win${prize}!` : `You lose${prize}.`;
  return [
    winner === null ? 'Nobody wins.' : seat < 0 ? `${nameOf(room, winner)} wins${prize}.` : own,
    reasons.join(' ') || 'Both replays were checked.',
  ];
}

function statusInPlay(room) {
  const { seat, players, limits } = room;
  const away = players.findIndex(({ isHere, isOver }) => !isHere && !isOver);
  if (away >= 0)
    return `${nameOf(room, away)} is away, and loses if that lasts ${seconds(players[away].patience)}.`;
  if (seat < 0) return 'You are watching.';
  const { patience } = players[seat];
  return patience < limits.patience
    ? `Playing. You may be away for ${seconds(patience)} more.`
    : 'Playing.';
}

/** One short sentence on what is happening now. */
export function statusOf(room) {
  const { phase, seat, players, result, mayTakeOver } = room;
  if (phase === 'judging') return 'Checking the replays…';
  if (phase === 'over') return result ? verdictOf(room)[0] : 'This match was called off.';
  if (mayTakeOver && phase === 'playing')
    return 'Your other tab has gone. Play here at once, or you lose the round.';
  if (mayTakeOver) return 'You are watching. Your seat is in another tab.';
  if (phase === 'playing') return statusInPlay(room);
  if (seat < 0) {
    if (players.some(({ isTaken }) => !isTaken)) return 'A seat is free.';
    return result ? verdictOf(room)[0] : 'You are watching.';
  }
  const [me, them, name] = [players[seat], players[1 - seat], nameOf(room, 1 - seat)];
  if (!them.isTaken) return 'Send the link to your opponent.';
  if (!them.isHere) return `${name} is away.`;
  if (me.isReady) return `Waiting for ${room.names ? name : 'your opponent'}…`;
  return them.isReady ? `${name} is ready.` : `${name} is here.`;
}

/** The heading and the line on a player's card. */
export function cardOf(room) {
  const { phase, result, seed, firstTo } = room;
  if (result) return verdictOf(room);
  if (phase === 'over') return ['No result.', 'This match was called off.'];
  if (phase !== 'waiting') return ['The round is over.', 'Checking the replays…'];
  if (seed) return ['No result.', 'The server restarted during this round. The tally stands.'];
  return ['Ready?', `${firstTo ? `First to ${firstTo}. ` : ''}It begins when both of you are.`];
}

/** Every limit by which a player can lose, for the card before each round. */
export function limitsOf({ limits: { patience, patienceInAll, seatTime }, firstTo }) {
  const inRound = `Leave a round for ${seconds(patience)}, or ${seconds(patienceInAll)} in all, and you lose it.`;
  return firstTo
    ? `${inRound} Leave for ${minutes(seatTime)} between rounds, and you lose the match.`
    : inRound;
}
