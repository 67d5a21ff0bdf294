import { readFileSync, rmSync } from 'node:fs';
import typescript from '@rollup/plugin-typescript';
import { minifyTemplates } from './.config/rollup/minify-templates.js';
import { singleFile } from './.config/rollup/single-file.js';

const placeholder = {
  name: 'placeholder',
  generateBundle() {
    const source = readFileSync('src/placeholder.css');
    this.emitFile({ type: 'asset', fileName: 'placeholder.css', source });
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
  singleFile('index', 'dist/tetris-game.min.js'),
];
