import * as v from 'valibot';
import { perMinute, Refusal } from '../http/refusal.js';
import { NAME } from '../http/sockets.js';
import { ROOM_MESSAGE } from './messages.js';

/** @import { FastifyInstance } from 'fastify' */
/** @import { SocketRoute } from '../http/sockets.js' */
/** @import { Limits } from '../limits.js' */
/** @import { Rooms } from './rooms.js' */

/**
 * @param {FastifyInstance} app
 * @param {{ socketRoute: SocketRoute, rooms: Rooms, limits: Limits }} parts
 */
export function matchRoutes(app, { socketRoute, rooms, limits }) {
  socketRoute('/rooms/:room', ROOM_MESSAGE, ({ room }) => {
    if (!v.is(NAME, room)) throw new Refusal(400, 'This link is not whole.');
    return rooms.byLink(room);
  });
  app.get('/matches/:id', { config: perMinute(limits.readsAMinute) }, ({ params }) =>
    rooms.store.match(/** @type {{ id: string }} */ (params).id),
  );
}
