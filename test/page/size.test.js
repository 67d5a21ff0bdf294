import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

for (const [file, limit] of [
  ['tetris-game.min.js', 64_000],
  ['tetris-viewer.min.js', 22_000],
]) {
  test(`${file} is at most ${limit} bytes gzipped`, (context) => {
    const script = readFileSync(new URL(`../../dist/${file}`, import.meta.url));
    const size = gzipSync(script, { level: 9 }).length;
    context.diagnostic(`${file} is ${size} bytes gzipped`);
    assert.ok(size <= limit, `It is ${size} bytes.`);
  });
}
