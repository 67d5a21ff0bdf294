import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { perMinute, Refusal } from '../http/refusal.js';
import { digestOf, NAME } from '../http/sockets.js';
import { ROOM_MESSAGE } from '../matches/messages.js';
import { readName } from '../names.js';
import { CLUB_MESSAGE } from './messages.js';

/** @import { FastifyInstance } from 'fastify' */
/** @import { SocketRoute } from '../http/sockets.js' */
/** @import { Limits } from '../limits.js' */
/** @import { Clubs } from './clubs.js' */

const RULES = /** @type {const} */ ([
  'modern',
  'league',
  'classic',
  'arcade',
  'simple',
  'timed',
  'rain',
]);
const MAX_TITLE = 40;
const BAD_ROUNDS = 'The rounds needed to win must be 1 to 9.';

const NEW_CLUB = v.object(
  {
    title: v.optional(v.string('The title is not text.'), ''),
    rules: v.optional(v.picklist(RULES, `The rules must be one of ${RULES.join(', ')}.`), 'modern'),
    firstTo: v.optional(v.picklist([1, 2, 3, 4, 5, 6, 7, 8, 9], BAD_ROUNDS), 2),
    token: v.optional(v.message(NAME, 'The token must be 8 to 64 letters and digits.'), () =>
      randomBytes(16).toString('hex'),
    ),
  },
  'Send an object.',
);

/**
 * @param {FastifyInstance} app
 * @param {{ socketRoute: SocketRoute, clubs: Clubs, limits: Limits }} parts
 */
export function clubRoutes(app, { socketRoute, clubs, limits }) {
  app.post('/clubs', { config: perMinute(limits.clubsAMinute) }, async ({ body }, reply) => {
    const asked = v.safeParse(NEW_CLUB, body ?? {});
    if (!asked.success) throw new Refusal(400, asked.issues[0].message);
    const { token, title: typed, ...terms } = asked.output;
    const title = readName(typed.trim() || 'Our club', MAX_TITLE);
    if (!title) throw new Refusal(400, `Give the club a name of 1 to ${MAX_TITLE} letters.`);
    const id = await clubs.create({ ...terms, title, organiser: digestOf(token) });
    return reply.code(201).header('location', `clubs/${id}`).send({ id, token });
  });
  app.get('/clubs/:club/standings', { config: perMinute(limits.readsAMinute) }, ({ params }) =>
    clubs.standings(/** @type {{ club: string }} */ (params).club),
  );
  // Both are under the club's address, by which a proxy sends them to one process.
  socketRoute('/clubs/:club/lobby', CLUB_MESSAGE, ({ club }) => clubs.open(club));
  socketRoute('/clubs/:club/matches/:match', ROOM_MESSAGE, ({ club, match }) =>
    clubs.roomOf(club, match),
  );
}
