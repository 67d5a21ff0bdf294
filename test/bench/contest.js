import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Game } from '../../dist/engine/index.js';
import { forge, word } from '../engine/forge.js';
import { playBot } from '../engine/support.js';
import { clientFor } from '../servers/leaderboard-support.js';

const POSTS = 400;
const CLIENTS = 8;

// The server has a process of its own, and a database on disk.
const folder = mkdtempSync(join(tmpdir(), 'tetris-bench-'));
const script = join(folder, 'server.mjs');
const code = `import { createLeaderboard } from '${import.meta.resolve('../../demo/leaderboard/server.js')}';
  const server = createLeaderboard({ database: ${JSON.stringify(join(folder, 'scores.db'))}, postsAMinute: 1e6 });
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));`;
writeFileSync(script, code);
const child = spawn(process.execPath, [script], {
  stdio: ['ignore', 'pipe', 'inherit'],
});

try {
  const { post, board } = clientFor(`http://127.0.0.1:${Number(await once(child.stdout, 'data'))}`);
  const { setup } = await board();
  const replays = Array.from({ length: POSTS }, (_, index) => {
    const game = playBot(new Game(setup), 100 + index, 25);
    game.end();
    return game.replay();
  });
  const start = performance.now();
  let accepted = 0;
  await Promise.all(
    Array.from({ length: CLIENTS }, async () => {
      while (replays.length > 0) {
        const { status } = await post({ name: 'Bench', replay: replays.pop() });
        if (status === 200) accepted++;
      }
    }),
  );
  if (accepted < POSTS) throw new Error(`Only ${accepted} of ${POSTS} posts were accepted.`);
  console.log(
    `${accepted} of ${POSTS} posts verified and stored, ` +
      `${Math.round((accepted * 1000) / (performance.now() - start))} a second`,
  );

  // The body limit allows 24,000 inputs. Turns with their kicks are the dearest.
  const costly = forge(new Game(setup).replay(), { time: 120e6 }, word(4, 0).repeat(24_000));
  const waits = [];
  const checks = [];
  for (let round = 0; round < 20; round++) {
    const began = performance.now();
    let isChecked = false;
    const checking = post({ name: 'Bench', replay: costly }).finally(() => (isChecked = true));
    while (!isChecked) {
      const asked = performance.now();
      await board();
      waits.push(performance.now() - asked);
    }
    await checking;
    checks.push(performance.now() - began);
  }
  console.log(
    `The costliest entry takes at most ${Math.max(...checks).toFixed(0)} ms. Meanwhile the list ` +
      `answered ${waits.length} times, within ${Math.max(...waits).toFixed(0)} ms`,
  );
} finally {
  child.kill();
  rmSync(folder, { recursive: true });
}
