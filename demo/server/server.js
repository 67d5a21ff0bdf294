import rateLimit from '@fastify/rate-limit';
import Fastify from 'fastify';
import { Clubs } from './clubs/clubs.js';
import { clubRoutes } from './clubs/routes.js';
import { contestRoutes } from './contest/routes.js';
import { cutConnectionsAtStop } from './http/connections.js';
import { pageRoutes } from './http/pages.js';
import { answerErrors, Refusal, refuseAddress } from './http/refusal.js';
import { useSockets } from './http/sockets.js';
import { LIMITS } from './limits.js';
import { Rooms } from './matches/rooms.js';
import { matchRoutes } from './matches/routes.js';
import { MatchStore } from './matches/store.js';
import { Database } from './storage/database.js';
import { Verifier } from './verifier/verifier.js';

/** @import { Limits } from './limits.js' */

/** A two-minute game takes a few kB. This also limits the work of checking one. */
const MAX_BODY = 50_000;
const TICK = 200;

/**
 * @param {object} options
 * @param {string} options.database A file's path.
 * @param {string} [options.origin] The only address whose pages may connect.
 * @param {boolean} [options.trustsAnyProxy] For a proxy on another machine.
 * @param {Partial<Limits>} [options.limits]
 * @param {() => number} [options.now] The time of day, which decides only dates.
 */
export async function createServer({
  database: path,
  origin,
  trustsAnyProxy,
  limits: changes,
  now = Date.now,
}) {
  const limits = { ...LIMITS, ...changes };
  const { requestTime } = limits;
  const app = Fastify({
    bodyLimit: MAX_BODY,
    frameworkErrors: refuseAddress,
    trustProxy: trustsAnyProxy ? (_, hop) => hop === 0 : 'loopback',
    requestTimeout: requestTime,
    // By default Node looks for late requests only every 30 seconds.
    http: {
      headersTimeout: requestTime,
      requestTimeout: requestTime,
      connectionsCheckingInterval: requestTime / 20,
    },
  });
  const database = new Database(path);
  const verifier = new Verifier();
  const rooms = new Rooms(new MatchStore(database, limits, now), verifier, limits);
  const clubs = new Clubs(database, rooms, limits);
  const ticker = setInterval(() => [rooms, clubs].forEach((each) => each.tick()), TICK);

  answerErrors(app);
  // Other sites can send this type without asking first.
  app.removeContentTypeParser('text/plain');
  await app.register(rateLimit, {
    global: false,
    errorResponseBuilder: () => new Refusal(429, 'Too many requests. Wait a minute.'),
  });
  const socketRoute = await useSockets(app, {
    origin,
    limits,
    finish: () => rooms.stop(),
  });
  cutConnectionsAtStop(app, requestTime);
  await pageRoutes(app, clubs);
  contestRoutes(app, { database, verifier, limits, now });
  matchRoutes(app, { socketRoute, rooms, limits });
  clubRoutes(app, { socketRoute, clubs, limits });
  app.get('/health', () => {
    database.row('SELECT 1 FROM clubs LIMIT 1');
    return { rooms: rooms.count, clubs: clubs.count };
  });
  app.addHook('onClose', async () => {
    clearInterval(ticker);
    await verifier.close();
    await database.close();
  });
  return app;
}
