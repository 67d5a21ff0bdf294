import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { useFolder } from '../package/support.js';
import { clientFor, finished } from './contest-support.js';
import { join, replayOf, startMatchAt } from './match-support.js';
import { launch, startServer, until } from './support.js';

const folder = useFolder();

const postOf = (length) =>
  `POST /scores HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\ncontent-length: ${length}\r\n\r\n`;

/** A client that says this much, and never closes its side. Resolves once the server has it. */
async function holdOpen(context, { server, url }, text) {
  const socket = connect({ port: new URL(url).port, host: '127.0.0.1', allowHalfOpen: true });
  context.after(() => socket.destroy());
  socket.on('error', () => {}).write(text);
  const [accepted] = await once(server.server, 'connection');
  await until(() => accepted.bytesRead === Buffer.byteLength(text));
  return socket;
}

/** Fails, where `await server.close()` would wait for ever. */
async function stop(server) {
  let hasStopped = false;
  server.close().then(() => (hasStopped = true));
  await until(() => hasStopped);
}

for (const [client, text] of [
  ["a browser's spare connection, which has asked for nothing", ''],
  ['half a request', 'GET /health HTTP/1.1\r\nho'],
  ['a post whose body never comes', `${postOf(9)}{`],
]) {
  test(`the server stops in spite of ${client}`, async (context) => {
    const started = await startServer(context, { limits: { requestTime: 1500 } });
    const socket = await holdOpen(context, started, text);
    const ended = new Promise((resolve) => socket.resume().on('end', resolve).on('close', resolve));
    await stop(started.server);
    await ended;
  });
}

test('a score that is on its way as the server stops gets its answer', async (context) => {
  const started = await startServer(context);
  const { setup } = await clientFor(started.url).board();
  const body = JSON.stringify({ name: 'Ada', replay: finished(setup, 3).replay() });
  const socket = await holdOpen(context, started, postOf(body.length));
  const stopped = stop(started.server);
  await until(async () => !(await fetch(`${started.url}/health`)).ok);
  socket.write(body);
  assert.match(`${await once(socket, 'data')}`, /^HTTP\/1.1 200/);
  await stopped;
});

test('a match that has ended gets its verdict before the server stops', async (context) => {
  const { url, child, exited } = await launch(context);
  const { players, seed } = await startMatchAt(url);
  players[0].send({ type: 'over', seed, replay: replayOf(seed) });
  await until(() => players[1].room.players[0].isOver);
  child.kill('SIGTERM');
  // It has heard the signal once it takes no new visitor.
  await until(async () => !(await fetch(`${url}/health`)).ok);
  players[1].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
  await until(() => players.every(({ closedWith }) => closedWith === 1012));
  assert.deepEqual([players[0].room.result.winner, await exited], [1, 0]);
});

test('nobody loses by being away from a server that is stopping, and lets nobody in', async (context) => {
  const limits = { patience: 300 };
  const database = `${folder}/away.db`;
  const { server, url } = await startServer(context, { database, limits });
  const [running, stopping] = [await startMatchAt(url, 'the-first-room'), await startMatchAt(url)];
  running.players[1].socket.close();
  await until(() => running.players[0].room.players[1].isOver);

  // The first round now waits for its winner's replay, which holds up the stop.
  const stopped = stop(server);
  await until(async () => !(await fetch(`${url}/health`)).ok);
  stopping.players[1].socket.close();
  await sleep(3 * limits.patience);
  running.players[0].send({
    type: 'over',
    seed: running.seed,
    replay: replayOf(running.seed, 'won'),
  });
  await stopped;
  assert.deepEqual(
    [running.players[0].room.result.winner, stopping.players[0].room.players[1].isOver],
    [0, false],
  );
  const { room } = await join((await startServer(context, { database })).url, 'a');
  assert.deepEqual([room.result, room.players.map(({ wins }) => wins)], [null, [0, 0]]);
});
