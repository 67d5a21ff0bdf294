import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives `work` the path of a database on the disk, which is deleted afterwards. */
export async function withDatabase(work) {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-bench-'));
  try {
    await work(join(folder, 'scores.db'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives `work` a server in a process of its own, and a way to ask what that has used. */
export const withServer = (work) =>
  withDatabase(async (database) => {
    const env = { ...process.env, PORT: 0, DATABASE: database };
    const child = fork(new URL('../server/unlimited.js', import.meta.url), {
      env,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    try {
      const url = `${await once(child.stdout, 'data')}`.trim();
      await work(url, async () => (child.send('?'), (await once(child, 'message'))[0]));
    } finally {
      child.kill();
    }
  });
