import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { test } from 'node:test';
import { useFolder } from '../package/support.js';
import { join as joinRoom, playRound, tokenOf, visit } from '../server/match-support.js';
import { get as getJson, launch, post, until } from '../server/support.js';
import { freePort } from '../support/webdriver-launcher.js';

const folder = useFolder();
const inFolder = (name) => join(folder, name);

function makeCertificate() {
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-keyout', inFolder('privkey.pem'), '-out', inFolder('fullchain.pem')];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
    stdio: 'pipe',
  });
  return readFileSync(inFolder('fullchain.pem'));
}

/** The shipped configuration, with only its ports and its certificate changed. */
function startNginx(context, port, servers) {
  const site = readFileSync('demo/server/nginx.conf', 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(
      /(?<=server )127\.0\.0\.1:800([12])/g,
      (_, digit) => new URL(servers[digit - 1].url).host,
    )
    .replaceAll('/etc/ssl/example.com', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  writeFileSync(
    inFolder('nginx.conf'),
    `daemon off; error_log error.log; pid nginx.pid; events {}
    http { ${paths.join(' ')}\n${site}}`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-e', inFolder('error.log'), '-c', 'nginx.conf'], {
    stdio: 'inherit',
  });
  context.after(() => nginx.kill());
}

test('through nginx, each room and club stays in one of two processes, also over a restart', async (context) => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const start = (...args) => launch(context, ['--database', inFolder('shared.db'), ...args]);
  const servers = await Promise.all([start(), start()]);
  const ca = makeCertificate();
  startNginx(context, port, servers);
  const status = () =>
    once(get(url, { ca }), 'response').then(
      ([page]) => page.resume().statusCode,
      () => 0,
    );
  await until(async () => (await status()) === 200);
  const counts = (name) =>
    Promise.all(servers.map(async (server) => (await getJson(`${server.url}/health`))[name]));

  const rooms = Array.from({ length: 24 }, (_, index) => `proxied-room-${index}`);
  const enter = (room, name) => joinRoom(url, name, { room, ca });
  for (const room of rooms) await playRound([await enter(room, 'a'), await enter(room, 'b')], 1);
  const [first, second] = await counts('rooms');
  assert.ok(first > 0 && second > 0 && first + second === rooms.length, `${first} and ${second}`);

  servers[0].child.kill('SIGKILL');
  await servers[0].exited;
  const tries = await Promise.allSettled(rooms.map((room) => enter(room, 'a')));
  assert.equal(tries.filter((each) => each.status === 'rejected').length, first);
  servers[0] = await start('--port', new URL(servers[0].url).port);
  for (const room of rooms) assert.equal((await enter(room, 'a')).room.players[1].wins, 1);
  assert.deepEqual(await counts('rooms'), [first, second]);
  const log = readFileSync(inFolder('error.log'), 'utf8');
  assert.deepEqual([log.includes('proxied-room'), log.includes(tokenOf('a'))], [true, false]);

  const CLUBS = 6;
  for (let club = 0; club < CLUBS; club++) {
    const { id } = await post(`${servers[0].url}/clubs`, { firstTo: 1, token: tokenOf('a') });
    const all = (path) =>
      Promise.all(['a', 'b'].map((name) => visit(url, `clubs/${id}/${path}`, name, { ca })));
    const members = await all('lobby');
    members.forEach((member, index) => member.send({ type: 'name', name: `Member ${index}` }));
    const state = () => members[0].club.club;
    await until(() => state().standings.length === 2);
    members[0].send({ type: 'start-robin' });
    await until(() => state().tables.length === 1);
    await playRound(await all(`matches/${state().tables[0].id}`), 0);
    await until(() => state().matches.length === 1);
  }
  assert.equal(
    (await counts('clubs')).reduce((a, b) => a + b),
    CLUBS,
  );
});
