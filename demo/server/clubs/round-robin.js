/** @import { Result } from '../matches/store.js' */

/** @param {number[]} pair */
const keyOf = ([a, b]) => `${Math.min(a, b)} ${Math.max(a, b)}`;

/**
 * The pairs who have yet to meet. Nothing is scheduled ahead, so nobody waits for a slow or absent pair.
 * @param {number[]} players
 * @param {Result[]} played The round robin's own matches.
 */
export function pairsLeft(players, played) {
  const met = new Set(played.map(({ members }) => keyOf(members)));
  return players
    .flatMap((a, at) => players.slice(at + 1).map((b) => [a, b]))
    .filter((pair) => !met.has(keyOf(pair)));
}

/**
 * The pairs who can begin now. Those with most left to play go first, so that all finish together.
 * @param {number[][]} left
 * @param {(member: number) => boolean} isFree
 */
export function pairUp(left, isFree) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const member of left.flat()) counts.set(member, (counts.get(member) ?? 0) + 1);
  const urgency = (/** @type {number[]} */ pair) =>
    pair.reduce((sum, member) => sum + (counts.get(member) ?? 0), 0);
  const seated = new Set();
  return left
    .filter((pair) => pair.every(isFree))
    .sort((a, b) => urgency(b) - urgency(a))
    .filter(([a, b]) => !seated.has(a) && !seated.has(b) && seated.add(a).add(b));
}
