import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from '../../dist/engine/index.js';
import { playBot } from '../engine/support.js';
import { join } from '../server/match-support.js';
import { withServer } from './server.js';

const MATCHES = 300;
const SECONDS = 10;

await withServer(async (url, usage) => {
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
  const { cpu: before } = await usage();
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
          player.send({
            type: 'attack',
            seed: player.room.seed,
            index: Math.floor(tick / 20),
            lines: 2,
          });
      }
    }),
  );
  await sleep(300);
  const { cpu: after, rss: memory } = await usage();
  const share = (after.user + after.system - before.user - before.system) / 1e6 / SECONDS;
  delays.sort((a, b) => a - b);
  console.log(
    `${MATCHES} matches take ${Math.round(share * 100)}% of a core and ${Math.round(memory / 1e6)} ` +
      `MB, and ${(bytes / MATCHES / SECONDS / 1000).toFixed(1)} kB a second each way for each. ` +
      `${delays.length} of ${2 * MATCHES * SECONDS * 10} boards arrived, 99% within ` +
      `${delays[Math.floor(delays.length * 0.99)].toFixed(0)} ms`,
  );
  for (const { socket } of players) socket.terminate();
});
