import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Returns what the command prints, and fails with all that it said if it fails. */
export function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** A folder outside the checkout, from which nothing can reach the checkout's node_modules. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-game-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
