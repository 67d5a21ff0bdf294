import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { settingsPlugin } from './settings-plugin.js';

const ELEMENTS = [
  {
    sources: [
      'src/element/tetris-game.ts',
      'src/element/settings/properties.ts',
      'src/features/contract.ts',
    ],
    classEntry: 'dist/element.js',
    tagEntry: 'dist/index.js',
  },
  ...['viewer', 'match', 'coach', 'panel', 'editor'].map((name) => ({
    sources: [`src/tags/${name}/tetris-${name}.ts`, `src/tags/${name}/properties.ts`],
    classEntry: `dist/tags/${name}/index.js`,
    tagEntry: `dist/tags/${name}/index.js`,
  })),
];

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** A description is wrapped in the source, and is one line everywhere else. */
const unwrapped = (key, value) => (key === 'description' ? value.replace(/\s*\n\s*/g, ' ') : value);

function analyzeElement({ sources, classEntry, tagEntry }) {
  const { schemaVersion, modules } = create({
    modules: sources.map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
    ),
    plugins: [settingsPlugin()],
  });
  const element = modules[0].declarations.find(({ tagName }) => tagName);
  element.members = element.members.filter(isPublic);
  // The class between the two is no part of the package's API.
  element.superclass = { name: 'LitElement', package: 'lit' };
  // The analyzer takes the variable in `new CustomEvent(type)` for an event.
  element.events = element.events.filter(({ description }) => description);

  const declaration = { name: element.name, module: classEntry };
  const classExport = { kind: 'js', name: element.name, declaration };
  const definition = { kind: 'custom-element-definition', name: element.tagName, declaration };
  const kind = 'javascript-module';
  const classModule = { kind, path: classEntry, declarations: [element], exports: [classExport] };
  const tagModule = { kind, path: tagEntry, declarations: [], exports: [classExport, definition] };
  return {
    schemaVersion,
    modules:
      classEntry === tagEntry
        ? [{ ...tagModule, declarations: [element] }]
        : [classModule, tagModule],
  };
}

/** The Custom Elements Manifest, from the source's JSDoc. It names only the package's entries. */
export function analyze() {
  const manifests = ELEMENTS.map(analyzeElement);
  const manifest = { ...manifests[0], modules: manifests.flatMap(({ modules }) => modules) };
  return JSON.parse(JSON.stringify(manifest, unwrapped));
}
