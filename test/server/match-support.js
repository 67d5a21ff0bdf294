import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Game } from 'tetris-game-element/engine';
import { COMMAND, startServer, until } from './support.js';

const WebSocket = createRequire(COMMAND)('ws');

export const startVersus = async (context, { origin, ...limits } = {}) =>
  (await startServer(context, { origin, limits })).url;

export const tokenOf = (name) => `${name}-token-token`;

/** A visitor with no page. It has the latest message of each type under that type's name, as in `room`. */
export async function visit(
  url,
  path,
  name,
  { origin = url, ca, tab = 'the-first-tab', watches } = {},
) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${path}`, { origin, ca });
  const visitor = { socket, send: (message) => socket.send(JSON.stringify(message)) };
  await once(socket, 'open');
  socket.on('error', () => {});
  visitor.send({ type: 'hello', token: tokenOf(name), tab, watches });
  await new Promise((resolve) => {
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      visitor[message.type] = message;
      if (message.type === 'room' || message.type === 'club') resolve();
    });
    socket.on('close', (code, reason) =>
      resolve(Object.assign(visitor, { closedWith: code, reason: `${reason}` })),
    );
  });
  return visitor;
}

export const join = (url, name, { room = 'the-test-room', ...options } = {}) =>
  visit(url, `rooms/${room}`, name, options);

/** Resolves to the round's seed. */
export async function beginRound(players) {
  for (const player of players) player.send({ type: 'ready' });
  await until(() => players.every((player) => player.room.phase === 'playing'));
  return players[0].room.seed;
}

/** A whole round, which that one of the players wins. */
export async function playRound(players, winner) {
  const seed = await beginRound(players);
  const { rules } = players[0].room;
  players[1 - winner].send({ type: 'over', seed, replay: replayOf(seed, null, 0, rules) });
  players[winner].send({ type: 'over', seed, replay: replayOf(seed, 'won', 0, rules) });
  await until(() => players.every((player) => player.room.result));
}

/** Two players in a room, whose round has begun. */
export async function startMatchAt(url, room, options) {
  const players = [
    await join(url, 'a', { room, ...options }),
    await join(url, 'b', { room, ...options }),
  ];
  return { url, players, seed: await beginRound(players) };
}

/** A game that tops out, unless it is given another reason to end. */
export function replayOf(seed, reason, garbage = 0, rules = 'modern') {
  const game = new Game({ mode: 'versus', seed, rules });
  game.addGarbage(garbage);
  if (reason) game.end(reason);
  while (!game.over) if (!game.perform('hardDrop')) game.advance(1000);
  return game.replay();
}
