import { readdirSync } from 'node:fs';
import { LOCALES } from '../dist/kit/texts/locale.js';
import { ENGLISH as COACH } from '../dist/tags/coach/strings.js';
import { ENGLISH as EDITOR } from '../dist/tags/editor/strings.js';
import { ENGLISH as MATCH } from '../dist/tags/match/strings.js';
import * as features from '../dist/features/index.js';
import { ENGLISH as CORE } from '../dist/element/strings.js';
import { ENGLISH as VIEWER } from '../dist/tags/viewer/strings.js';

// Lists the texts that each language lacks, and those that no tag uses. It reads the build.
const GAME = Object.assign({}, CORE, ...Object.values(features).map(({ texts }) => texts));
const names = Object.keys({ ...GAME, ...VIEWER, ...MATCH, ...COACH, ...EDITOR });
const tags = readdirSync('src/locales')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));

let wholeOnes = 0;
for (const tag of tags) {
  await import(`../dist/locales/${tag}.js`);
  const { strings } = globalThis[Symbol.for(LOCALES)](tag);
  const lacking = names.filter((name) => !(name in strings));
  const unused = Object.keys(strings).filter((name) => !names.includes(name));
  if (lacking.length > 0) console.log(`${tag} lacks: ${lacking.join(', ')}`);
  else wholeOnes++;
  if (unused.length > 0) console.log(`${tag} has no use for: ${unused.join(', ')}`);
}
console.log(`${wholeOnes} of ${tags.length} languages have all ${names.length} texts.`);
