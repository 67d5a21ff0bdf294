import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { settingsPlugin } from './settings-plugin.js';

const SOURCES = ['src/element/tetris-game.ts', 'src/settings/properties.ts'];
const CLASS_ENTRY = 'dist/element/index.js';

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** The Custom Elements Manifest, from the source's JSDoc. It names only the package's entries. */
export function analyze() {
  const { schemaVersion, modules } = create({
    modules: SOURCES.map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
    ),
    plugins: [settingsPlugin()],
  });
  const element = modules[0].declarations.find(({ tagName }) => tagName);
  element.members = element.members.filter(isPublic);

  const declaration = { name: element.name, module: CLASS_ENTRY };
  const classExport = { kind: 'js', name: element.name, declaration };
  const definition = { kind: 'custom-element-definition', name: element.tagName, declaration };
  const kind = 'javascript-module';
  return {
    schemaVersion,
    modules: [
      { kind, path: CLASS_ENTRY, declarations: [element], exports: [classExport] },
      { kind, path: 'dist/index.js', declarations: [], exports: [classExport, definition] },
    ],
  };
}
