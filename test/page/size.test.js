import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const BUDGET = 36_000;
/** The file is over its budget. Until it fits, this stops it from growing. Only ever lower it. */
const CEILING = 49_000;

test('the single file stays under its ceiling', (context) => {
  const size = gzipSync(readFileSync(new URL('../../dist/tetris-game.min.js', import.meta.url)), {
    level: 9,
  }).length;
  const verdict = size > BUDGET ? `${size - BUDGET} bytes OVER` : 'within';
  context.diagnostic(
    `dist/tetris-game.min.js is ${size} bytes gzipped, ${verdict} its budget of ${BUDGET}`,
  );
  assert.ok(size <= CEILING, `${size} bytes is over the ceiling of ${CEILING}`);
});
