import { rmSync } from 'node:fs';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { transform } from 'lightningcss';
import MagicString from 'magic-string';

const MINIFIERS = {
  css: (text) =>
    transform({ code: Buffer.from(text), minify: true })
      .code.toString()
      .replaceAll('\\', '\\\\'),
  // No template of ours depends on the white space beside a tag.
  html: (text) =>
    text
      .replace(/\s+/g, ' ')
      .replaceAll('> ', '>')
      .replace(/ (<|\/?>)/g, '$1'),
};

function* nodesOf(node) {
  if (typeof node !== 'object' || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}

/** Terser leaves the text of Lit's templates alone. */
const minifyTemplates = {
  name: 'minify-templates',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const edited = new MagicString(code);
    for (const node of nodesOf(this.parse(code))) {
      const minify = node.type === 'TaggedTemplateExpression' && MINIFIERS[node.tag.name];
      for (const { start, end, value } of minify ? node.quasi.quasis : []) {
        if (end > start) edited.update(start, end, minify(value.raw));
      }
    }
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
  },
};

/** An entry without exports, so that the classic script adds no global. */
const singleFileEntry = {
  name: 'single-file-entry',
  resolveId: (id) => (id === 'single-file' ? id : null),
  load: (id) => (id === 'single-file' ? "import './dist/index.js';" : null),
};

rmSync('dist', { recursive: true, force: true });

export default [
  {
    input: ['src/index.ts', 'src/element/index.ts', 'src/engine/index.ts'],
    external: /^lit\b/,
    output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', sourcemap: true },
    plugins: [
      typescript({ outDir: 'dist', declaration: true, noEmitOnError: true }),
      minifyTemplates,
    ],
  },
  {
    input: 'single-file',
    output: { file: 'dist/tetris-game.min.js', format: 'iife', sourcemap: true },
    plugins: [singleFileEntry, resolve(), terser({ ecma: 2022, compress: { passes: 3 } })],
  },
];
