import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

const ROOT = new URL('../../', import.meta.url);
const PAGES = readdirSync(new URL('docs', ROOT))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (url) => readFileSync(url, 'utf8').replace(/```.*?```/gs, '');
const linksOf = (url) =>
  [...proseOf(url).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, to]) => to);

/** As GitHub makes them from the headings. */
const anchorsOf = (url) =>
  [...proseOf(url).matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );

for (const page of ['README.md', ...PAGES]) {
  it(`every link in ${page} leads to a file, and to its heading`, () => {
    const from = new URL(page, ROOT);
    const isBroken = (link) => {
      const to = new URL(link, from);
      return !existsSync(to) || (to.hash !== '' && !anchorsOf(to).includes(to.hash));
    };
    assert.deepEqual(linksOf(from).filter(isBroken), []);
  });
}

it('the README links to every page of the manual', () => {
  const links = linksOf(new URL('README.md', ROOT));
  assert.deepEqual(
    PAGES.filter((page) => !links.includes(page)),
    [],
  );
});
