import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { EventEmitter } from 'node:events' */
/** @import { FastifyInstance } from 'fastify' */

/** Time for the last answers and goodbyes to leave, in milliseconds. */
const GRACE = 1000;

/** @type {<Item extends EventEmitter>(open: Set<Item>, item: Item) => void} */
function keepUntilClosed(open, item) {
  open.add(item.once('close', () => open.delete(item)));
}

/**
 * At a stop, Node waits without limit for every connection that has not finished a request, such as
 * the spare one that a browser opens in advance. So this answers what has been asked, and cuts the rest.
 * @param {FastifyInstance} app
 * @param {number} requestTime The longest wait for those answers.
 */
export function cutConnectionsAtStop(app, requestTime) {
  /** @type {Set<import('node:net').Socket>} */
  const connections = new Set();
  /** @type {Set<import('node:http').ServerResponse>} */
  const unanswered = new Set();
  app.server.on('connection', (socket) => keepUntilClosed(connections, socket));
  app.server.on('request', (_, response) => keepUntilClosed(unanswered, response));

  app.addHook('preClose', async () => {
    await Promise.race([
      Promise.allSettled([...unanswered].map((response) => once(response, 'close'))),
      sleep(requestTime, undefined, { ref: false }),
    ]);
    setTimeout(() => connections.forEach((socket) => socket.destroy()), GRACE).unref();
  });
}
