import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { join as joinRoom, playRound } from '../server/match-support.js';
import { launch } from '../server/support.js';
import { run, useFolder } from './support.js';

const folder = useFolder();

test('from two tarballs in an empty folder, the server serves everything, with no warning', async (context) => {
  run(`npm pack --ignore-scripts --pack-destination ${folder} . ./demo/server`);
  writeFileSync(join(folder, 'package.json'), '{}');
  const install = spawnSync('npm install ./*.tgz', { cwd: folder, shell: true, encoding: 'utf8' });
  assert.deepEqual([install.status, install.stderr.match(/.*warn.*/gi)], [0, null]);
  const command = join(folder, 'node_modules/.bin/tetris-server');
  const { url, child, complaints } = await launch(
    context,
    [],
    { DATABASE: join(folder, 'scores.db') },
    command,
  );
  for (const path of [
    '',
    'contest',
    'scores',
    'pages/club/page.js',
    'game/tetris-all.min.js',
    'lit/directives/repeat.js',
  ]) {
    assert.equal((await fetch(`${url}/${path}`)).status, 200, path);
  }
  await playRound([await joinRoom(url, 'a'), await joinRoom(url, 'b')], 0);
  child.kill('SIGTERM');
  assert.deepEqual([await complaints, existsSync(join(folder, 'scores.db'))], ['', true]);
});
