import { readdirSync, readFileSync, rmSync } from 'node:fs';
import typescript from '@rollup/plugin-typescript';
import { classicScript } from './.config/rollup/classic-script.js';
import { loader } from './.config/rollup/loader.js';
import { minifyCss, minifyTemplates } from './.config/rollup/minify-templates.js';

const ENTRIES = [
  ...['index', 'element', 'core', 'all', 'loader', 'bot/protocol/worker'],
  ...[
    'engine',
    'bot',
    'fumen',
    'tags/viewer',
    'tags/match',
    'tags/coach',
    'tags/panel',
    'tags/editor',
  ].map((name) => `${name}/index`),
];
const LOCALES = readdirSync('src/locales')
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.slice(0, -'.ts'.length));

const LIT_NOTICE = '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */\n';
const FUMEN_LICENCE = readFileSync('node_modules/tetris-fumen/LICENSE', 'utf8');
const FUMEN_NOTICE = `/*! Includes tetris-fumen:\n${FUMEN_LICENCE}\n*/\n`;

/** The licences of the packages among a script's modules. */
function noticeFor(moduleIds) {
  const has = (name) =>
    moduleIds.some((id) => id.replaceAll('\\', '/').includes(`node_modules/${name}`));
  return (has('lit') ? LIT_NOTICE : '') + (has('tetris-fumen') ? FUMEN_NOTICE : '');
}

const placeholder = {
  name: 'placeholder',
  generateBundle() {
    const parts = ['boxes', 'without-loader'].map((name) =>
      readFileSync(`src/placeholder/${name}.css`, 'utf8'),
    );
    const source = minifyCss(parts.join(''));
    this.emitFile({ type: 'asset', fileName: 'placeholder.css', source });
  },
};

const modules = {
  input: [...ENTRIES, ...LOCALES.map((name) => `locales/${name}`)].map((name) => `src/${name}.ts`),
  external: /^(lit|tetris-fumen)\b/,
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', sourcemap: true },
  plugins: [
    typescript({ outDir: 'dist', declaration: true, noEmitOnError: true }),
    minifyTemplates,
    placeholder,
  ],
};

rmSync('dist', { recursive: true, force: true });

export default [
  modules,
  // A locale's one file then serves both as a module and as a classic script.
  ...LOCALES.map((name) => classicScript(`dist/locales/${name}.js`, `dist/locales/${name}.js`)),
  classicScript('dist/index.js', 'dist/tetris-game.min.js', { noticeFor, sourcemap: true }),
  classicScript('dist/tags/viewer/index.js', 'dist/tetris-viewer.min.js', {
    noticeFor,
    sourcemap: true,
  }),
  classicScript('dist/all.js', 'dist/tetris-all.min.js', { noticeFor, sourcemap: true }),
  classicScript('dist/bot/protocol/worker.js', 'dist/tetris-bot.js'),
  ...loader(LOCALES, noticeFor),
];
