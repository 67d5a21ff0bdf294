import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { analyze } from './analyze.js';
import { writeEditorData } from './editors.js';
import { elementsOf } from './names.js';
import { reference } from './reference.js';
import { typings } from './typings.js';

// Writes all that comes from the JSDoc. With --check it only compares the committed files.
const REFERENCE = 'docs/reference.md';
const manifest = analyze();
const elements = elementsOf(manifest);
const committed = Object.entries({
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  [REFERENCE]: await format(reference(elements), {
    ...(await resolveConfig(REFERENCE)),
    filepath: REFERENCE,
  }),
});

const isCurrent = (path, text) => existsSync(path) && readFileSync(path, 'utf8') === text;

if (process.argv.includes('--check')) {
  for (const [path, text] of committed) {
    if (isCurrent(path, text)) continue;
    console.error(`${path} is stale. Run "npm run build", and commit it.`);
    process.exitCode = 1;
  }
} else {
  // A linter may be reading them meanwhile.
  for (const [path, text] of committed) if (!isCurrent(path, text)) writeFileSync(path, text);
  for (const [name, text] of Object.entries(typings(elements))) writeFileSync(`dist/${name}`, text);
  writeEditorData(manifest, 'dist');
}
