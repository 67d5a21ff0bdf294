/** @import { IncomingMessage } from 'node:http' */

/**
 * Returns a function that counts one request of a client, and says whether it is within the limit.
 * @param {number} count
 * @param {number} ms
 * @param {() => number} elapsed A clock that is never set, unlike the time of day.
 * @returns {(client: unknown) => boolean}
 */
export function createRateLimit(count, ms, elapsed = () => performance.now()) {
  /** @type {Map<unknown, number>} */
  let counts = new Map();
  let endsAt = -Infinity;
  return (client) => {
    // All counts start afresh together, so the map never outgrows one period's clients.
    if (elapsed() >= endsAt) [counts, endsAt] = [new Map(), elapsed() + ms];
    const made = (counts.get(client) ?? 0) + 1;
    counts.set(client, made);
    return made <= count;
  };
}

/**
 * Behind a proxy, set TRUST_PROXY: the client is then the last address that the proxy added.
 * @param {IncomingMessage} request
 */
export function clientOf({ headers, socket }) {
  const forwarded = process.env.TRUST_PROXY ? `${headers['x-forwarded-for'] ?? ''}` : '';
  return forwarded.split(',').at(-1)?.trim() || socket.remoteAddress;
}
