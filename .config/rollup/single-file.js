import { readdirSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import MagicString from 'magic-string';
import { minifySync } from 'oxc-minify';
import { privateNames } from './private-names.js';

const LIT = '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */\n';

/** gzip looks back 32 kB, so code of one kind should stand together. Unused modules drop out. */
const ORDER = (
  process.env.ORDER ?? 'view/styles engine settings storage lit input view element'
).split(' ');

/** An entry without exports, so that the classic script adds no global. */
function entryFor(module) {
  const importsOf = (folder) =>
    folder === 'lit'
      ? 'lit'
      : readdirSync(`dist/${folder}`, { recursive: true })
          .filter((name) => name.endsWith('.js'))
          .sort()
          .map((name) => `./dist/${folder}/${name.replaceAll('\\', '/')}`);
  const code = () =>
    [...ORDER.flatMap(importsOf), `./dist/${module}.js`].map((id) => `import '${id}';`).join('');
  return {
    name: 'single-file-entry',
    resolveId: (id) => (id === 'single-file' ? id : null),
    load: (id) => (id === 'single-file' ? code() : null),
  };
}

/** After Terser, Oxc writes the same program in a more uniform way, which gzip packs better. */
const oxc = {
  name: 'oxc',
  renderChunk: (code) => minifySync('chunk.js', code, { sourcemap: true }),
};

/** Variables that only the style sheet sets. Script sets the others by name. */
const SHEET_VARIABLE = /--_(?!tg-|own-cell|whole|mini|slot)[a-z-]+(?=:)/g;

const finish = (notices) => ({
  name: 'finish',
  renderChunk(code) {
    const text = new MagicString(code).prepend(LIT + notices);
    const variables = [...new Set(code.match(SHEET_VARIABLE))].filter((name) => name.length > 4);
    for (const { 0: name, index } of code.matchAll(/--_[a-z-]+/g)) {
      const place = variables.indexOf(name);
      if (place >= 0) text.update(index, index + name.length, `--_${place}`);
    }
    // A classic script is read in its page's encoding, whatever that is.
    for (const { 0: letter, index } of code.matchAll(/[\x80-\uffff]/g))
      text.update(index, index + 1, `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});

/**
 * A Rollup configuration that makes one classic script of a module that is already in dist/.
 * `notices` are the licences of what it includes beside Lit.
 */
export const singleFile = (module, file, { notices = '', shortensNames = true } = {}) => ({
  input: 'single-file',
  output: { file, format: 'iife', sourcemap: true },
  plugins: [
    entryFor(module),
    resolve(),
    commonjs({ include: 'node_modules/**' }),
    terser({
      ecma: 2022,
      compress: {
        passes: 2,
        unsafe: true,
        unsafe_arrows: true,
        unsafe_methods: true,
        keep_fargs: false,
      },
      mangle: {
        properties: shortensNames && {
          builtins: true, // The first are Lit's own private names.
          regex: `^(_\\$[AE]\\w|${privateNames(`src/${module}.ts`).join('|')})$`,
        },
      },
      format: { comments: false },
    }),
    oxc,
    finish(notices),
  ],
});
