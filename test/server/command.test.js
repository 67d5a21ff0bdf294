import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { readOptions } from '../../demo/server/options.js';
import { Database } from '../../demo/server/storage/database.js';
import { useFolder } from '../package/support.js';
import { clientFor, finished, start } from './contest-support.js';
import { beginRound, join, playRound } from './match-support.js';
import { COMMAND, launch, startServer, until } from './support.js';

const Sqlite = createRequire(COMMAND)('libsql');
const folder = useFolder();
const inFolder = (name) => joinPath(folder, name);

const scoresIn = (path) => new Sqlite(path).prepare('SELECT * FROM scores').all();
const namesIn = (path) => scoresIn(path).map(({ name }) => name);

test('it starts through a symlink, answers HEAD, and ends cleanly and quietly at SIGTERM', async (context) => {
  symlinkSync(COMMAND, inFolder('tetris-server'));
  const { url, child, exited, complaints } = await launch(
    context,
    [],
    {},
    inFolder('tetris-server'),
  );
  for (const path of ['/', '/contest', '/health'])
    assert.equal((await fetch(url + path, { method: 'HEAD' })).status, 200);
  child.kill('SIGTERM');
  assert.deepEqual([await exited, await complaints], [0, '']);
});

test('flags win over variables, and only --host leaves loopback', () => {
  const read = (line, variables = {}) => readOptions(line.split(' ').filter(Boolean), variables);
  const { port, host, database } = read('', { HOST: 'elsewhere' });
  assert.deepEqual([port, host, database], [8001, '127.0.0.1', 'scores.db']);
  assert.deepEqual([read('--port 5', { PORT: '6' }).port, read('', { PORT: '6' }).port], [5, 6]);
  assert.deepEqual(
    ['--host', '--host --port 5', '--host ::1'].map((line) => read(line).host),
    ['0.0.0.0', '0.0.0.0', '::1'],
  );
  assert.throws(() => read('--port eighty'), /port cannot be "eighty"/);
  assert.throws(() => read('--prot 80'), /--prot/);
});

test('the database is one whole file after SIGTERM, and can be backed up before', async (context) => {
  const file = ['--database', inFolder('live.db')];
  const { url, child, exited } = await launch(context, file);
  const { post, board } = clientFor(url);
  const enter = async (name, pieces) =>
    post({ name, replay: finished((await board()).setup, pieces).replay() });
  await enter('Ada', 3);
  execFileSync(process.execPath, [COMMAND, ...file, '--backup', inFolder('backup.db')]);
  await enter('Bo', 4);
  child.kill('SIGTERM');
  await exited;
  copyFileSync(inFolder('live.db'), inFolder('copy.db'));
  assert.deepEqual(
    [namesIn(inFolder('backup.db')), namesIn(inFolder('copy.db'))],
    [['Ada'], ['Ada', 'Bo']],
  );
});

test('a write waits while another program locks the database, and one that fails takes no other', async () => {
  const database = new Database(inFolder('locked.db'));
  const other = new Sqlite(inFolder('locked.db'));
  const add = (id) => database.run('INSERT INTO clubs VALUES (?, ?)', id, '');
  const ids = () => database.rows('SELECT id FROM clubs').map(({ id }) => id);
  other.exec('BEGIN IMMEDIATE');
  const writes = Promise.allSettled([
    database.write(() => add('a')),
    database.write(() => [add('b'), add('a')]),
  ]);
  await new Promise(setImmediate);
  assert.deepEqual(ids(), []);
  other.exec('COMMIT');
  assert.deepEqual(
    [(await writes).map(({ status }) => status), ids()],
    [['fulfilled', 'rejected'], ['a']],
  );
  await database.close();
});

test('a database of version 1 opens whole, knows its copies, and takes more', async (context) => {
  copyFileSync('test/data/golden/contest-1.db', inFolder('old.db'));
  const kept = () => scoresIn(inFolder('old.db')).map((row) => ({ ...row, moves: undefined }));
  const before = kept();
  const { post, setup } = await start(context, { database: inFolder('old.db') });
  assert.deepEqual(kept(), before);
  assert.equal((await post({ name: 'Copy', replay: before.at(-1).replay })).status, 409);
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

test('a database from a newer server is left alone', () => {
  new Sqlite(inFolder('newer.db')).exec('PRAGMA user_version = 99');
  assert.throws(() => new Database(inFolder('newer.db')), /from a newer version/);
});

test('after a kill the verdict, the tally and the seats are as they were shown', async (context) => {
  const args = ['--database', inFolder('killed.db')];
  const first = await launch(context, args);
  const players = [await join(first.url, 'a'), await join(first.url, 'b')];
  for (const winner of [0, 1, 0]) await playRound(players, winner);
  first.child.kill('SIGKILL');
  const second = await launch(context, args);
  const back = [
    await join(second.url, 'watcher'),
    await join(second.url, 'b'),
    await join(second.url, 'a'),
  ];
  const seen = ({ room }) => [room.seat, room.result?.winner, room.players.map(({ wins }) => wins)];
  assert.deepEqual(back.map(seen), [
    [-1, 0, [2, 1]],
    [1, 0, [2, 1]],
    [0, 0, [2, 1]],
  ]);
  await beginRound(back.slice(1));
  second.child.kill('SIGKILL');
  assert.deepEqual(seen(await join((await launch(context, args)).url, 'a')), [
    0,
    undefined,
    [2, 1],
  ]);
});

test('ORIGIN may be written with a slash or a path, and a bad one is named', async (context) => {
  const { url } = await launch(context, [], { ORIGIN: 'https://Example.com/play/' });
  await join(url, 'a', { origin: 'https://example.com' });
  await assert.rejects(
    launch(context, [], { ORIGIN: 'example.com' }),
    /origin cannot be "example.com"/,
  );
});

for (const [room, status] of [
  ['the-test-room', 403],
  ['%zz', 400],
  ['x'.repeat(200), 414],
]) {
  test(`an upgrade that is refused with ${status} loses its socket, even if the client holds on`, async (context) => {
    const { url } = await startServer(context);
    const socket = connect({ port: new URL(url).port, host: '127.0.0.1', allowHalfOpen: true });
    socket
      .on('error', () => {})
      .write(
        `GET /rooms/${room} HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n`,
      );
    assert.match(`${await once(socket, 'data')}`, new RegExp(`^HTTP/1.1 ${status}`));
    // Writing to a socket that the other side has really closed fails.
    await until(() => (socket.destroyed ? true : void socket.write('.')));
  });
}

test('a request that stalls is cut off at its time', async (context) => {
  const { url } = await startServer(context, { limits: { requestTime: 200 } });
  const socket = connect({ port: new URL(url).port, host: '127.0.0.1' });
  socket.write(
    'POST /scores HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{',
  );
  assert.match(`${await once(socket, 'data', { signal: AbortSignal.timeout(20_000) })}`, /408/);
});
