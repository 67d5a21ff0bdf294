import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createVersus } from '../../demo/versus/server.js';
import { Game } from '../../dist/engine/index.js';
import { playBot } from '../engine/support.js';
import { startMatchAt, until } from '../servers/versus-support.js';

const MATCHES = 1000;
const PIECES = 200;
/** Longer than it takes to make the replays, so that no game seems to have run slowly. */
const PATIENCE = 600_000;

if (process.send) {
  const server = createVersus({ joinsAMinute: 1e6, patience: PATIENCE });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
  process.on('message', () => process.send(process.resourceUsage().maxRSS));
} else {
  const child = fork(fileURLToPath(import.meta.url));
  try {
    const url = `http://127.0.0.1:${(await once(child, 'message'))[0]}`;
    const matches = [];
    for (let index = 0; index < MATCHES; index++) {
      const { players, seed } = await startMatchAt(url, `bench-room-${index}`);
      const winning = playBot(new Game({ mode: 'versus', seed }), PIECES, 60);
      const losing = Game.load(winning.save());
      winning.end('won');
      while (!losing.over) losing.perform('hardDrop');
      const winner = index % 2;
      matches.push({ players, seed, winner, replays: [winning.replay(), losing.replay()] });
    }
    const start = performance.now();
    for (const { players, seed, winner, replays } of matches) {
      players[1 - winner].send({ type: 'over', seed, replay: replays[1] });
      players[winner].send({ type: 'over', seed, replay: replays[0] });
    }
    await until(() => matches.every(({ players }) => players.every(({ room }) => room.result)));
    const seconds = (performance.now() - start) / 1000;
    const right = matches.filter(
      ({ players: [{ room }], winner }) => room.result.winner === winner,
    );
    child.send('?');
    const [kB] = await once(child, 'message');
    console.log(
      `${right.length} of ${MATCHES} matches of ${PIECES} pieces that end at once are judged rightly, ` +
        `in ${seconds.toFixed(1)} s and at most ${Math.round(kB / 1000)} MB`,
    );
    if (right.length < MATCHES) process.exitCode = 1;
    for (const { players } of matches) for (const { socket } of players) socket.terminate();
  } finally {
    child.kill();
  }
}
