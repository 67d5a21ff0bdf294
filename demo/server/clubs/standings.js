/** @import { Result } from '../matches/store.js' */
/** @import { Member } from './club.js' */

/** @param {Result} result */
export const winnerOf = ({ members, wins }) => members[Number(wins[1] > wins[0])];

/**
 * Most wins first, and then fewest losses. A removed member has no row, but their matches still
 * count for those who played them.
 * @param {Member[]} members
 * @param {Result[]} results
 */
export function standingsOf(members, results) {
  const rows = new Map(
    members
      .filter(({ isRemoved }) => !isRemoved)
      .map(({ id, name }) => [id, { id, name, played: 0, won: 0, lost: 0 }]),
  );
  for (const result of results) {
    for (const row of result.members.flatMap((id) => rows.get(id) ?? [])) {
      row.played++;
      row[row.id === winnerOf(result) ? 'won' : 'lost']++;
    }
  }
  return [...rows.values()].sort((a, b) => b.won - a.won || a.lost - b.lost || a.id - b.id);
}

/**
 * Who has most wins, even if they have been removed since.
 * @param {Member[]} members
 * @param {Result[]} results
 */
export function leadersOf(members, results) {
  const rows = standingsOf(
    members.map((member) => ({ ...member, isRemoved: false })),
    results,
  );
  const wins = rows.at(0)?.won ?? 0;
  return { wins, names: rows.filter(({ won }) => won === wins).map(({ name }) => name) };
}

/** @param {Result} result */
export const summaryOf = ({ id, names, wins, date }) => ({ id, names, wins, date });
