import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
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
    await sleep(20);
  }
}

/** A player with no page. `room` is the latest state that it has been told. */
export async function join(url, token, { room = 'the-test-room', origin = url } = {}) {
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/?room=${room}&token=${token}-token-token`,
    { origin },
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
