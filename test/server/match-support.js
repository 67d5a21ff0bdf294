import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from 'tetris-game-element/engine';
import { createVersus } from '../../demo/versus/server.js';

export const WebSocket = createRequire(new URL('../../demo/versus/server.js', import.meta.url))(
  'ws',
);

export async function startVersus(context, options) {
  const server = createVersus(options);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.stop());
  return `http://127.0.0.1:${server.address().port}`;
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1500) throw new Error(`Never true: ${condition}`);
    await sleep(tries < 20 ? 2 : 20);
  }
}

/** A player with no page. `room` is the latest state that it has been told. */
export async function join(url, token, { room = 'the-test-room', origin = url, ca } = {}) {
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/?room=${room}&token=${token}-token-token`,
    { origin, ca },
  );
  const player = { socket, send: (message) => socket.send(JSON.stringify(message)) };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    player[message.type] = message;
  });
  socket.on('close', (code) => (player.closedWith = code));
  await once(socket, 'message');
  return player;
}

/** Two players in a room, whose match has begun. */
export async function startMatchAt(url, room, options) {
  const players = [
    await join(url, 'a', { room, ...options }),
    await join(url, 'b', { room, ...options }),
  ];
  for (const player of players) player.send({ type: 'ready' });
  await until(() => players.every((player) => player.room.phase === 'playing'));
  return { url, players, seed: players[0].room.seed };
}

/** A game that tops out, unless it is given another reason to end. */
export function replayOf(seed, reason, garbage = 0) {
  const game = new Game({ mode: 'versus', seed });
  game.addGarbage(garbage);
  if (reason) game.end(reason);
  while (!game.over) game.perform('hardDrop');
  return game.replay();
}
