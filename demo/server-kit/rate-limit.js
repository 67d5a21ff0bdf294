/** Returns a function that counts one request, and says whether it is within the limit. */
export function createRateLimit(count, ms, now = Date.now) {
  let counts = new Map();
  let endsAt = 0;
  return (client) => {
    // All counts start afresh together, so the map never outgrows one period's clients.
    if (now() >= endsAt) [counts, endsAt] = [new Map(), +now() + ms];
    counts.set(client, (counts.get(client) ?? 0) + 1);
    return counts.get(client) <= count;
  };
}

/** Behind a proxy, set TRUST_PROXY: the client is then the last address that the proxy added. */
export function clientOf({ headers, socket }) {
  const forwarded = process.env.TRUST_PROXY && headers['x-forwarded-for']?.split(',').at(-1);
  return forwarded?.trim() || socket.remoteAddress;
}
