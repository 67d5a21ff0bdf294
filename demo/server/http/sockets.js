import { createHash } from 'node:crypto';
import websocket from '@fastify/websocket';
import * as v from 'valibot';
import { parseJson } from './json.js';
import { perMinute, Refusal } from './refusal.js';

/** @import { FastifyInstance } from 'fastify' */
/** @import { WebSocket } from 'ws' */
/** @import { Limits } from '../limits.js' */

/** @typedef {{ send(text: string): void, close(code: number, reason: string): void }} Client */

/**
 * @typedef {object} Visitor
 * @property {string} browser A digest of the secret that their browser keeps.
 * @property {string} tab Tells that browser's tabs apart.
 * @property {boolean} watches Whether they want no seat.
 */

/**
 * A room or a club.
 * @template Message
 * @typedef {object} Place
 * @property {(client: Client, visitor: Visitor) => void} join
 * @property {(client: Client, message: Message) => boolean} hear False for what no honest page sends.
 * @property {(client: Client) => void} leave
 */

/**
 * @typedef {<Message>(
 *   path: string,
 *   messages: v.GenericSchema<unknown, Message>,
 *   open: (params: Record<string, string>) => Place<Message>,
 * ) => void} SocketRoute `open` may throw a `Refusal`, which the page shows.
 */

/** Enough for the replay of an hour's round. It also limits the work of checking one. */
const MAX_MESSAGE = 200_000;
/** A page sends about ten a second, which come all at once after a stall. */
const MESSAGES_A_SECOND = 200;
const HEARTBEAT = 2000;
/** From this code up, a page shows the reason and does not come back. */
const REFUSED = 4000;

export const NAME = v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/));

/** The first message. The secret is in no address, since proxies write those to their logs. */
const HELLO = v.object({
  type: v.literal('hello'),
  token: NAME,
  tab: NAME,
  watches: v.optional(v.boolean(), false),
});

export const digestOf = (/** @type {string} */ token) =>
  createHash('sha256').update(token).digest('base64url');

/** Returns a function that counts a message, and says whether it is within the limit. */
function countMessages() {
  let [count, until] = [0, 0];
  return () => {
    if (performance.now() >= until) [count, until] = [0, performance.now() + 1000];
    return ++count <= MESSAGES_A_SECOND;
  };
}

/**
 * @template Message
 * @param {WebSocket} socket
 * @param {v.GenericSchema<unknown, Message>} messages
 * @param {() => Place<Message>} open
 * @param {number} helloTime
 */
function attend(socket, messages, open, helloTime) {
  /** @type {Place<Message> | undefined} */
  let place;
  const maySend = countMessages();
  const timer = setTimeout(() => socket.close(1008, 'Say hello first.'), helloTime);

  /** @param {unknown} value */
  function understands(value) {
    if (place) {
      const message = v.safeParse(messages, value, { abortEarly: true });
      return message.success && place.hear(socket, message.output);
    }
    const hello = v.safeParse(HELLO, value);
    if (!hello.success) return false;
    const { token, tab, watches } = hello.output;
    clearTimeout(timer);
    place = open();
    place.join(socket, { browser: digestOf(token), tab, watches });
    return true;
  }

  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!maySend()) return socket.close(1008, 'Too many messages.');
    try {
      if (!understands(parseJson(data.toString())))
        socket.close(1008, 'This message is not understood.');
    } catch (error) {
      if (error instanceof Refusal) return socket.close(REFUSED + error.statusCode, error.message);
      console.error(error);
      socket.close(1011, 'The server failed.');
    }
  });
  socket.on('close', () => {
    clearTimeout(timer);
    place?.leave(socket);
  });
}

/**
 * A cut cable closes nothing. Each side finds out by the other's silence.
 * @param {Set<WebSocket>} sockets
 */
function keepBeat(sockets) {
  /** @type {WeakMap<WebSocket, number>} */
  const missedBeats = new WeakMap();
  return setInterval(() => {
    for (const socket of sockets) {
      const missed = missedBeats.get(socket) ?? 0;
      missedBeats.set(socket, missed + 1);
      if (missed === 0) socket.once('pong', () => missedBeats.delete(socket));
      if (missed >= 2 || socket.bufferedAmount > 5 * MAX_MESSAGE) socket.terminate();
      else {
        socket.ping();
        socket.send('{"type":"beat"}');
      }
    }
  }, HEARTBEAT);
}

/**
 * @param {FastifyInstance} app
 * @param {object} options
 * @param {string} [options.origin]
 * @param {Limits} options.limits
 * @param {() => Promise<void>} options.finish At a stop, the sockets stay open until this is done.
 * @returns {Promise<SocketRoute>}
 */
export async function useSockets(app, { origin, limits, finish }) {
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE },
    // ws closes the socket itself, as for a message that is too large.
    errorHandler() {},
    async preClose() {
      await finish();
      clearInterval(heartbeat);
      for (const socket of clients) socket.close(1012, 'The server is restarting.');
    },
  });
  const { clients } = app.websocketServer;
  const heartbeat = keepBeat(clients);

  return (path, messages, open) =>
    app.get(
      path,
      {
        websocket: true,
        config: perMinute(limits.joinsAMinute),
        async preValidation({ headers: { origin: from = '' }, host }) {
          const isOwn = origin
            ? from === origin
            : URL.canParse(from) && new URL(from).host === host;
          if (!isOwn) throw new Refusal(403, 'This page is from another site.');
        },
      },
      (socket, { params }) =>
        attend(
          socket,
          messages,
          () => open(/** @type {Record<string, string>} */ (params)),
          limits.requestTime,
        ),
    );
}
