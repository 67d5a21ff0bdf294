import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../demo/frameworks/install.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const squeezed = (text) => text.replace(/\s+/g, '');

describe('docs/frameworks.md', () => {
  const blocks = [
    ...read('docs/frameworks.md').matchAll(/(?:<!-- from (\S+) -->\s+)?```(\w+)\n(.*?)```/gs),
  ];

  it('has snippets', () => assert.ok(blocks.length > 4));

  for (const [, path, language, snippet] of blocks) {
    if (language === 'sh') continue;
    it(`quotes ${path} as it is`, () => {
      assert.ok(path, `No "<!-- from PATH -->" before:\n${snippet}`);
      assert.ok(squeezed(read(path)).includes(squeezed(snippet)), snippet);
    });
  }
});
