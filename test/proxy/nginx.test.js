import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { test } from 'node:test';
import { useFolder } from '../package/support.js';
import { launch } from '../servers/process-support.js';
import { replayOf, startMatchAt, until } from '../servers/versus-support.js';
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
  const site = readFileSync('demo/versus/nginx.conf', 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(
      /(?<=server )127\.0\.0\.1:800([23])/g,
      (_, digit) => new URL(servers[digit - 2].url).host,
    )
    .replaceAll('/etc/ssl/example.com', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  writeFileSync(
    inFolder('nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { ${paths.join(' ')}\n${site}}`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], {
    stdio: 'inherit',
  });
  context.after(() => nginx.kill());
}

test('matches are played over HTTPS through nginx, each room in one of two processes', async (context) => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const env = { ORIGIN: url, TRUST_PROXY: '1' };
  const servers = [0, 1].map(() => launch(context, 'demo/versus/server.js', env));
  const ca = makeCertificate();
  startNginx(context, port, await Promise.all(servers));
  const status = () =>
    once(get(url, { ca }), 'response').then(
      ([page]) => page.resume().statusCode,
      () => 0,
    );
  await until(async () => (await status()) === 200);

  const ROOMS = 24;
  for (let room = 0; room < ROOMS; room++) {
    const { players, seed } = await startMatchAt(url, `proxied-room-${room}`, { ca });
    players[0].send({ type: 'over', seed, replay: replayOf(seed) });
    players[1].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
    await until(() => players.every((player) => player.room.result?.winner === 1));
    for (const { socket } of players) socket.close();
  }
  const counts = [];
  for await (const server of servers)
    counts.push((await (await fetch(`${server.url}/rooms`)).json()).rooms);
  assert.ok(counts[0] > 0 && counts[1] > 0 && counts[0] + counts[1] === ROOMS, `${counts}`);
});
