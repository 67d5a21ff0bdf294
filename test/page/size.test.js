import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

// An alarm for an accident, such as the game importing what only another tag needs.
for (const [file, limit] of [
  ['tetris-game.min.js', 92_000],
  ['tetris-viewer.min.js', 27_000],
  ['tetris-all.min.js', 125_000],
]) {
  test(`${file} is at most ${limit} bytes gzipped`, (context) => {
    const script = readFileSync(new URL(`../../dist/${file}`, import.meta.url));
    const size = gzipSync(script, { level: 9 }).length;
    context.diagnostic(`${file} is ${size} bytes gzipped`);
    assert.ok(size <= limit, `It is ${size} bytes.`);
  });
}
