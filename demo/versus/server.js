import { fileURLToPath } from 'node:url';
import { WebSocketServer } from 'ws';
import { createSite, listen, packageFile } from '../server-kit/http.js';
import { clientOf, createRateLimit } from '../server-kit/rate-limit.js';
import { Verifier } from '../server-kit/verifier.js';
import { Room } from './room.js';

/** Enough for the replay of an hour's match. */
const MAX_MESSAGE = 200_000;
const MESSAGES_A_SECOND = 100;
const MAX_ROOMS = 2000;
const HEARTBEAT = 2000;
const NAME = /^[\w-]{8,64}$/;

const here = (path) => new URL(path, import.meta.url);
const FILES = {
  '/': here('index.html'),
  '/page.js': here('page.js'),
  '/link.js': here('link.js'),
  '/page.css': here('page.css'),
  '/tetris-game.min.js': packageFile('dist/tetris-game.min.js'),
  '/tetris-viewer.min.js': packageFile('dist/tetris-viewer.min.js'),
};

function parse(data) {
  try {
    return JSON.parse(data) ?? {};
  } catch {
    return {};
  }
}

/** `origin` is the address that players open, if that is not this server's own on loopback. */
export function createVersus({ patience = 10_000, origin, joinsAMinute = 60 } = {}) {
  const rooms = new Map();
  const verifier = new Verifier();
  const mayJoin = createRateLimit(joinsAMinute, 60_000);
  const maySend = createRateLimit(MESSAGES_A_SECOND, 1000);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE });
  const server = createSite(FILES, { '/rooms': () => ({ rooms: rooms.size }) });

  function connect(socket, name, token) {
    const onEmpty = () => rooms.delete(name);
    const room = rooms.get(name) ?? new Room({ verifier, patience, onEmpty });
    rooms.set(name, room);
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!maySend(socket)) socket.close(1008, 'Too many messages.');
      else if (!room.hear(socket, parse(data)))
        socket.close(1008, 'This message is not understood.');
    });
    socket.on('pong', () => (socket.missedBeats = 0));
    // ws closes the socket itself, as for a message that is too large.
    socket.on('error', () => {});
    socket.on('close', () => room.leave(socket));
    room.join(socket, token);
  }

  server.on('upgrade', (request, stream, head) => {
    const query = new URLSearchParams(request.url.split('?')[1]);
    const [name, token] = [query.get('room') ?? '', query.get('token') ?? ''];
    const origins = origin
      ? [origin]
      : ['127.0.0.1', 'localhost'].map((host) => `http://${host}:${server.address().port}`);
    const refusal =
      (!origins.includes(request.headers.origin) && '403 Forbidden') ||
      (!(NAME.test(name) && NAME.test(token)) && '400 Bad Request') ||
      (!mayJoin(clientOf(request)) && '429 Too Many Requests') ||
      (!rooms.has(name) && rooms.size >= MAX_ROOMS && '503 Service Unavailable');
    if (refusal)
      stream.on('error', () => {}).end(`HTTP/1.1 ${refusal}\r\nconnection: close\r\n\r\n`);
    else sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, name, token));
  });

  // A cut cable closes nothing. Each side finds out by the other's silence.
  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) {
      socket.missedBeats = (socket.missedBeats ?? 0) + 1;
      if (socket.missedBeats > 2 || socket.bufferedAmount > 5 * MAX_MESSAGE) socket.terminate();
      else {
        socket.ping();
        socket.send('{"type":"beat"}');
      }
    }
  }, HEARTBEAT);

  server.stop = () => {
    clearInterval(heartbeat);
    for (const socket of sockets.clients) socket.removeAllListeners('close').terminate();
    for (const room of rooms.values()) room.close();
    verifier.close();
    server.close().closeAllConnections();
  };
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  listen(createVersus({ origin: process.env.ORIGIN }), 8002, 'The online match');
}
