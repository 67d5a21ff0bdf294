import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { WebSocketServer } from 'ws';
import { createSite, packageFile } from '../server-kit/http.js';
import { clientOf, createRateLimit } from '../server-kit/rate-limit.js';
import { drain, isMain, portOf, run } from '../server-kit/service.js';
import { Verifier } from '../server-kit/verifier.js';
import { createClock } from './clock.js';
import { judge } from './judge.js';
import { readMessage } from './messages.js';
import { Room } from './room.js';

/** @import { WebSocket } from 'ws' */
/** @import { Service } from '../server-kit/service.js' */

/** Enough for the replay of an hour's match. It also limits the work of checking one. */
const MAX_MESSAGE = 200_000;
/** A page sends about ten a second, which come all at once after a stall. */
const MESSAGES_A_SECOND = 200;
const MAX_ROOMS = 2000;
const TICK = 200;
const HEARTBEAT = 2000;
const LONGEST_STOP = 30_000;
const NAME = /^[\w-]{8,64}$/;

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);
const FILES = {
  '/': here('index.html'),
  ...Object.fromEntries(
    ['page.js', 'link.js', 'player.js', 'token.js', 'wording.js', 'page.css'].map((name) => [
      `/${name}`,
      here(name),
    ]),
  ),
  '/tetris-game.min.js': packageFile('dist/tetris-game.min.js'),
  '/tetris-viewer.min.js': packageFile('dist/tetris-viewer.min.js'),
};

/** @param {string} address */
function originOf(address) {
  const origin = URL.canParse(address) ? new URL(address).origin : 'null';
  if (origin === 'null')
    throw new Error(`ORIGIN cannot be "${address}". Use an address such as https://example.com.`);
  return origin;
}

/**
 * @param {object} options
 * @param {string} [options.origin] The address that players open, if it is not this server's own.
 * @param {number} [options.patience] How long a player may be away from a match, in milliseconds.
 * @param {number} [options.seatTime] How long a seat is kept between matches.
 * @param {number} [options.joinsAMinute] For each client.
 * @returns {Service}
 */
export function createVersus({
  origin,
  patience = 10_000,
  seatTime = 180_000,
  joinsAMinute = 60,
} = {}) {
  const publicOrigin = origin && originOf(origin);
  /** @type {Map<string, Room>} */
  const rooms = new Map();
  /** @type {WeakMap<WebSocket, number>} */
  const missedBeats = new WeakMap();
  const now = createClock();
  const verifier = new Verifier(Piscina);
  const mayJoin = createRateLimit(joinsAMinute, 60_000);
  const maySend = createRateLimit(MESSAGES_A_SECOND, 1000);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE });
  const server = createSite(FILES, { '/rooms': () => ({ rooms: rooms.size }) });

  /**
   * @param {WebSocket} socket
   * @param {string} name
   * @param {string} token
   */
  function connect(socket, name, token) {
    const room =
      rooms.get(name) ??
      new Room({ now, patience, seatTime, judge: (match) => judge(match, verifier, patience) });
    rooms.set(name, room);
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!maySend(socket)) return socket.close(1008, 'Too many messages.');
      try {
        const message = readMessage(data.toString());
        if (!message || !room.hear(socket, message))
          socket.close(1008, 'This message is not understood.');
      } catch (error) {
        console.error(error);
        socket.close(1011, 'The server failed.');
      }
    });
    socket.on('pong', () => missedBeats.delete(socket));
    // ws closes the socket itself, as for a message that is too large.
    socket.on('error', () => {});
    socket.on('close', () => room.leave(socket));
    room.join(socket, token);
  }

  /** Seats that are only being kept give way to people who are here. */
  function makeRoom() {
    if (rooms.size < MAX_ROOMS) return true;
    for (const [name, room] of rooms)
      if (room.isDeserted && !room.owesVerdict) return rooms.delete(name);
    return false;
  }

  server.on('upgrade', (request, stream, head) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const [name, token] = [query.get('room') ?? '', query.get('token') ?? ''];
    const origins = publicOrigin
      ? [publicOrigin]
      : ['127.0.0.1', 'localhost'].map((host) => `http://${host}:${portOf(server)}`);
    const refusal =
      (!origins.includes(request.headers.origin ?? '') && '403 Forbidden') ||
      (!(NAME.test(name) && NAME.test(token)) && '400 Bad Request') ||
      (!mayJoin(clientOf(request)) && '429 Too Many Requests') ||
      (!rooms.has(name) && !makeRoom() && '503 Service Unavailable');
    if (!refusal)
      return sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, name, token));
    stream.on('error', () => {});
    stream.end(`HTTP/1.1 ${refusal}\r\nconnection: close\r\n\r\n`, () => stream.destroy());
  });

  const ticker = setInterval(() => {
    now();
    for (const [name, room] of rooms) {
      room.tick();
      if (room.isEmpty) rooms.delete(name);
    }
  }, TICK);

  // A cut cable closes nothing. Each side finds out by the other's silence.
  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) {
      const missed = missedBeats.get(socket) ?? 0;
      missedBeats.set(socket, missed + 1);
      if (missed >= 2 || socket.bufferedAmount > 5 * MAX_MESSAGE) socket.terminate();
      else {
        socket.ping();
        socket.send('{"type":"beat"}');
      }
    }
  }, HEARTBEAT);

  /** Matches that have ended get their verdicts. Those that are still being played have none. */
  async function stop() {
    const drained = drain(server);
    const deadline = now() + LONGEST_STOP;
    while ([...rooms.values()].some((room) => room.owesVerdict) && now() < deadline)
      await sleep(TICK);
    clearInterval(ticker);
    clearInterval(heartbeat);
    sockets.close();
    for (const socket of sockets.clients) socket.close(1012, 'The server is restarting.');
    const timer = setTimeout(() => sockets.clients.forEach((socket) => socket.terminate()), 1000);
    await Promise.all([drained, verifier.close()]);
    clearTimeout(timer);
  }

  return Object.assign(server, { stop });
}

if (isMain(import.meta.url))
  run(createVersus({ origin: process.env.ORIGIN }), 8002, 'The online match');
