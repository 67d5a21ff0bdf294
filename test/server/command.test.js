import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join as joinPath, resolve } from 'node:path';
import { test } from 'node:test';
import { Scores } from '../../demo/leaderboard/scores.js';
import { useFolder } from '../package/support.js';
import { clientFor, finished, start } from './leaderboard-support.js';
import { launch } from './process-support.js';
import { join, replayOf, startMatchAt, until } from './versus-support.js';

const CONTEST = 'demo/leaderboard/server.js';
const VERSUS = 'demo/versus/server.js';
const Database = createRequire(resolve(CONTEST))('libsql');
const folder = useFolder();
const inFolder = (name) => joinPath(folder, name);

const namesIn = (path) =>
  new Database(path)
    .prepare('SELECT name FROM scores')
    .all()
    .map(({ name }) => name);

async function launchContest(context, name) {
  const server = await launch(context, CONTEST, { DATABASE: inFolder(name) });
  const { post, board } = clientFor(server.url);
  const { setup } = await board();
  const enter = (player, pieces) =>
    post({ name: player, replay: finished(setup, pieces).replay() });
  return { ...server, board, enter };
}

for (const script of [CONTEST, VERSUS]) {
  test(`${script} starts through a symlink, answers HEAD, and ends cleanly at SIGTERM`, async (context) => {
    const link = inFolder(script.replaceAll('/', '-'));
    symlinkSync(resolve(script), link);
    const { url, child, exited } = await launch(context, link, { DATABASE: ':memory:' });
    assert.equal((await fetch(url, { method: 'HEAD' })).status, 200);
    child.kill('SIGTERM');
    assert.equal(await exited, 0);
  });
}

test('the database is one whole file after SIGTERM, and can be backed up before', async (context) => {
  const { enter, child, exited } = await launchContest(context, 'live.db');
  await enter('Ada', 3);
  const env = { ...process.env, DATABASE: inFolder('live.db') };
  execFileSync(process.execPath, ['demo/leaderboard/backup.js', inFolder('backup.db')], { env });
  await enter('Bo', 4);
  child.kill('SIGTERM');
  await exited;
  copyFileSync(inFolder('live.db'), inFolder('copy.db'));
  assert.deepEqual(
    [namesIn(inFolder('backup.db')), namesIn(inFolder('copy.db'))],
    [['Ada'], ['Ada', 'Bo']],
  );
});

test('an entry waits while another program locks the database, and the list still answers', async () => {
  const scores = new Scores(inFolder('locked.db'));
  const other = new Database(inFolder('locked.db'));
  const entry = {
    date: 'today',
    name: 'Ada',
    score: 1,
    lines: 0,
    pieces: 1,
    duration: 1,
    moves: '',
    replay: '',
  };
  other.exec('BEGIN IMMEDIATE');
  // Its first try is made, and fails, before the call returns.
  const entering = scores.enter(entry);
  assert.deepEqual(await scores.topTen('today'), []);
  other.exec('COMMIT');
  await entering;
  assert.deepEqual(namesIn(inFolder('locked.db')), ['Ada']);
  scores.close();
});

test('a database of version 1 opens whole, and takes more', async (context) => {
  copyFileSync('test/data/golden/contest-1.db', inFolder('old.db'));
  const { post, setup } = await start(context, { database: inFolder('old.db') });
  const { scores } = await post({ name: 'New', replay: finished(setup, 2).replay() });
  assert.deepEqual(
    scores.map(({ name, pieces }) => [name, pieces]),
    [
      ['Grace 👩‍🚀', 20],
      ['Ada', 12],
      ['New', 2],
    ],
  );
});

test('an honest post is accepted through a stall of the contest’s process', async (context) => {
  const { post, setup, server } = await start(context);
  const answeredAtStall = [];
  // Once the body has been read its check is with a worker, whose answer must wait for this thread.
  server.once('request', (request, response) =>
    request.once('end', () =>
      setImmediate(() => {
        answeredAtStall.push(response.headersSent);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
      }),
    ),
  );
  const { status } = await post({ name: 'Ada', replay: finished(setup, 200).replay() });
  assert.deepEqual([answeredAtStall, status], [[false], 200]);
});

test('a match that has ended gets its verdict before the server stops', async (context) => {
  const { url, child, exited } = await launch(context, VERSUS);
  const { players, seed } = await startMatchAt(url);
  players[0].send({ type: 'over', seed, replay: replayOf(seed) });
  await until(() => players[1].room.players[0].isOver);
  child.kill('SIGTERM');
  // It has heard the signal once it takes no new visitor.
  while (await fetch(url, { method: 'HEAD' }).catch(() => false));
  players[1].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
  await until(() => players.every(({ closedWith }) => closedWith === 1012));
  assert.deepEqual([players[0].room.result.winner, await exited], [1, 0]);
});

test('ORIGIN may be written with a slash or a path, and a bad one is named', async (context) => {
  const { url } = await launch(context, VERSUS, { ORIGIN: 'https://Example.com/play/' });
  await join(url, 'a', { origin: 'https://example.com' });
  await assert.rejects(
    launch(context, VERSUS, { ORIGIN: 'example.com' }),
    /ORIGIN cannot be "example.com"/,
  );
});

test('a refused upgrade loses its socket, even if the client holds on', async (context) => {
  const { url } = await launch(context, VERSUS);
  const socket = connect({ port: new URL(url).port, host: '127.0.0.1', allowHalfOpen: true });
  socket
    .on('error', () => {})
    .write('GET / HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n');
  assert.match(`${await once(socket, 'data')}`, /403/);
  // Writing to a socket that the other side has really closed fails.
  await until(() => (socket.destroyed ? true : void socket.write('.')));
});
