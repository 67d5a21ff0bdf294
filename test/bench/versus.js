import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createVersus } from '../../demo/versus/server.js';
import { Game } from '../../dist/engine/index.js';
import { playBot } from '../engine/support.js';
import { join } from '../servers/versus-support.js';

const MATCHES = 300;
const SECONDS = 10;

if (process.send) {
  // The server has a process of its own, which reports the CPU that it has used.
  const server = createVersus({ joinsAMinute: 1e6 });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
  process.on('message', () => process.send([process.cpuUsage(), process.memoryUsage.rss()]));
} else {
  const child = fork(fileURLToPath(import.meta.url));
  const usage = async () => (child.send('?'), (await once(child, 'message'))[0]);
  try {
    const url = `http://127.0.0.1:${(await once(child, 'message'))[0]}`;
    const players = [];
    for (let seat = 0; seat < 2 * MATCHES; seat++)
      players.push(await join(url, seat, { room: `bench-room-${seat >> 1}` }));
    for (const player of players) player.send({ type: 'ready' });
    await sleep(500);

    // As a busy page does: ten boards a second, and an attack every two seconds.
    const { board, piece, held, next, incoming } = playBot(new Game(), 30).snapshot();
    let bytes = 0;
    const delays = [];
    for (const { socket } of players) {
      socket.removeAllListeners('message').on('message', (data) => {
        bytes += data.length;
        const sentAt = /"at":([\d.]+)/.exec(data)?.[1];
        if (sentAt) delays.push(performance.now() - sentAt);
      });
    }
    const [before] = await usage();
    const start = performance.now();
    await Promise.all(
      players.map(async (player, seat) => {
        for (let tick = 0; tick < SECONDS * 10; tick++) {
          await sleep(start + (seat % 100) + tick * 100 - performance.now());
          player.send({
            type: 'board',
            snapshot: { board, piece, held, next, incoming, at: performance.now() },
          });
          if (tick % 20 === seat % 20)
            player.send({ type: 'attack', match: 1, index: Math.floor(tick / 20), lines: 2 });
        }
      }),
    );
    await sleep(300);
    const [after, memory] = await usage();
    const share = (after.user + after.system - before.user - before.system) / 1e6 / SECONDS;
    delays.sort((a, b) => a - b);
    console.log(
      `${MATCHES} matches take ${Math.round(share * 100)}% of a core and ${Math.round(memory / 1e6)} ` +
        `MB, and ${(bytes / MATCHES / SECONDS / 1000).toFixed(1)} kB a second each way for each. ` +
        `${delays.length} of ${2 * MATCHES * SECONDS * 10} boards arrived, 99% within ` +
        `${delays[Math.floor(delays.length * 0.99)].toFixed(0)} ms`,
    );
    for (const { socket } of players) socket.terminate();
  } finally {
    child.kill();
  }
}
