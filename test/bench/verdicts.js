import { Game } from '../../dist/engine/index.js';
import { playBot } from '../engine/support.js';
import { startMatchAt } from '../server/match-support.js';
import { until } from '../server/support.js';
import { withServer } from './server.js';

const MATCHES = 1000;
const PIECES = 200;

await withServer(async (url, usage) => {
  const matches = [];
  for (let index = 0; index < MATCHES; index++) {
    const { players, seed } = await startMatchAt(url, `bench-room-${index}`);
    // At this pace a game outlasts the making of the others, and so does not seem to have run slowly.
    const winning = playBot(new Game({ mode: 'versus', seed }), PIECES, 150);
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
  const right = matches.filter(({ players: [{ room }], winner }) => room.result.winner === winner);
  const { mostRss } = await usage();
  console.log(
    `${right.length} of ${MATCHES} matches of ${PIECES} pieces that end at once are judged rightly, ` +
      `in ${seconds.toFixed(1)} s and at most ${Math.round(mostRss / 1e6)} MB`,
  );
  if (right.length < MATCHES) process.exitCode = 1;
  for (const { players } of matches) for (const { socket } of players) socket.terminate();
});
