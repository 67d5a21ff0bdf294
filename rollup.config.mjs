import { readdirSync, readFileSync, rmSync } from 'node:fs';
import typescript from '@rollup/plugin-typescript';
import { LOCALES, localeScript } from './.config/rollup/locales.js';
import { minifyTemplates } from './.config/rollup/minify-templates.js';
import { singleFile } from './.config/rollup/single-file.js';

const placeholder = {
  name: 'placeholder',
  generateBundle() {
    const source = readFileSync('src/placeholder.css');
    this.emitFile({ type: 'asset', fileName: 'placeholder.css', source });
  },
};

const FUMEN_LICENCE = `/*! Includes tetris-fumen:\n${readFileSync('node_modules/tetris-fumen/LICENSE', 'utf8')}\n*/\n`;

/** The library's methods and functions, where no object of the browser's has one of that name. */
const FUMEN_NAMES = readdirSync('node_modules/tetris-fumen/lib')
  .filter((file) => file.endsWith('.js'))
  .flatMap(
    (file) =>
      readFileSync(`node_modules/tetris-fumen/lib/${file}`, 'utf8').match(
        /(?<=\w\.)[a-z]+[A-Z]\w+(?= = function)/g,
      ) ?? [],
  )
  .filter((name) => name !== 'toString');

rmSync('dist', { recursive: true, force: true });

export default [
  {
    input: [
      'src/index.ts',
      'src/element/index.ts',
      'src/engine/index.ts',
      'src/viewer/index.ts',
      ...LOCALES.map((tag) => `src/locales/${tag}.ts`),
    ],
    external: /^(lit|tetris-fumen)\b/,
    // The styles import Lit's `css` only as a mark for the minifier, which then removes it.
    onwarn: (warning, warn) => warning.code !== 'UNUSED_EXTERNAL_IMPORT' && warn(warning),
    output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', sourcemap: true },
    plugins: [
      typescript({ outDir: 'dist', declaration: true, noEmitOnError: true }),
      minifyTemplates,
      placeholder,
    ],
  },
  ...LOCALES.map(localeScript),
  singleFile('index', 'dist/tetris-game.min.js'),
  singleFile('viewer/index', 'dist/tetris-viewer.min.js', {
    notices: FUMEN_LICENCE,
    names: FUMEN_NAMES,
  }),
];
