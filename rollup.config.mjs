import { readFileSync, rmSync } from 'node:fs';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { minifyTemplates } from './.config/rollup/minify-templates.js';
import { privateNames } from './.config/rollup/private-names.js';

/** An entry without exports, so that the classic script adds no global. */
const singleFileEntry = {
  name: 'single-file-entry',
  resolveId: (id) => (id === 'single-file' ? id : null),
  load: (id) => (id === 'single-file' ? "import './dist/index.js';" : null),
};

const placeholder = {
  name: 'placeholder',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'placeholder.css',
      source: readFileSync('src/placeholder.css'),
    });
  },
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
      placeholder,
    ],
  },
  {
    input: 'single-file',
    output: { file: 'dist/tetris-game.min.js', format: 'iife', sourcemap: true },
    plugins: [
      singleFileEntry,
      resolve(),
      // A classic script is read in its page's encoding, whatever that is.
      terser({
        ecma: 2022,
        compress: { passes: 3, unsafe_arrows: true, unsafe_methods: true, pure_getters: true },
        mangle: { properties: { regex: `^(${privateNames().join('|')})$` } },
        format: { ascii_only: true },
      }),
    ],
  },
];
