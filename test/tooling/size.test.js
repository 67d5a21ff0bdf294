import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundleOfCore, gzippedKb } from '../support/bundle.js';

// An alarm for an accident, such as the game importing what only another tag needs.
for (const [file, limit] of [
  ['tetris-game.min.js', 114_000],
  ['tetris-loader.js', 2900],
  ['tetris-viewer.min.js', 29_000],
  ['tetris-all.min.js', 180_000],
]) {
  test(`${file} is at most ${limit} bytes gzipped`, (context) => {
    const script = readFileSync(new URL(`../../dist/${file}`, import.meta.url));
    const size = gzipSync(script, { level: 9 }).length;
    context.diagnostic(`${file} is ${size} bytes gzipped`);
    assert.ok(size <= limit, `It is ${size} bytes.`);
  });
}

test('the core alone is at most 75 kB gzipped in a bundle, which has no feature in it', async (context) => {
  const { code, moduleIds } = await bundleOfCore();
  context.diagnostic(`The core is ${gzippedKb(code)} kB gzipped`);
  assert.ok(gzippedKb(code) <= 75, `It is ${gzippedKb(code)} kB.`);
  assert.deepEqual(
    moduleIds.filter((id) => /features\/[\w-]+\//.test(id)),
    [],
  );
});

test('a bundle has the features that the page names, and no other', async () => {
  const { moduleIds } = await bundleOfCore(['scores', 'sound']);
  const folders = moduleIds.flatMap((id) => /features\/([\w-]+)\//.exec(id)?.[1] ?? []);
  assert.deepEqual([...new Set(folders)].sort(), ['scores', 'sound']);
});
