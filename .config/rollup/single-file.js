import { existsSync, readFileSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import MagicString from 'magic-string';
import { minifySync } from 'oxc-minify';
import { privateNames } from './private-names.js';

const LIT = '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */\n';

/** Chromium then compiles every function on another thread, and not at its first call on the main one. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** The order in which the modules pack best, as find-order.js has found it. */
const ORDER = JSON.parse(readFileSync(new URL('order.json', import.meta.url), 'utf8'));

/** An entry without exports, so that the classic script adds no global. Unused modules drop out. */
function entryFor(module) {
  const code = () =>
    [...ORDER.filter((name) => name !== 'index.js'), `${module}.js`]
      .map((name) => (name === 'lit' ? name : `./dist/${name}`))
      .filter((id) => id === 'lit' || existsSync(id))
      .map((id) => `import '${id}';`)
      .join('');
  return {
    name: 'single-file-entry',
    resolveId: (id) => (id === 'single-file' ? id : null),
    load: (id) => (id === 'single-file' ? code() : null),
  };
}

/** Lit's hooks for polyfills, and its style elements, are for browsers that cannot run the game. */
const LIT_LEGACY = [
  [/\w\.ShadowRoot&&.*?in CSSStyleSheet\.prototype/g, 'true'],
  [/\w\.(reactiveElement|litElement|litHtml)PolyfillSupport/g, 'undefined'],
  // Only Lit's development build and its server renderer read these.
  [/\w\.litElementHydrateSupport/g, 'undefined'],
  [/\(\w\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, 'undefined'],
];

const withoutLitLegacy = {
  name: 'without-lit-legacy',
  transform(code, id) {
    if (!/node_modules\/@?lit/.test(id)) return null;
    const text = new MagicString(code);
    for (const [pattern, value] of LIT_LEGACY) text.replace(pattern, value);
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};

/** Names of small letters alone pack better than Terser's own. It gets this function as text. */
const shortNames = {
  get: function name(index) {
    const letter = 'etnrisoalcudhpfmgvybwxkjqz'[index % 26];
    return index < 26 ? letter : letter + name(Math.floor(index / 26) - 1);
  },
};

/** After Terser, Oxc writes the same program in a more uniform way, which gzip packs better. */
const oxc = {
  name: 'oxc',
  renderChunk: (code) => minifySync('chunk.js', code, { sourcemap: true }),
};

/** Variables that only the style sheet sets. Script sets the others by name. */
const SHEET_VARIABLE = /--_(?!tg-|own-cell|across|whole|mini|slot)[a-z-]+(?=:)/g;

/** A classic script is read in its page's encoding, whatever that is. */
export const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

const finish = (notices) => ({
  name: 'finish',
  renderChunk(code) {
    const text = new MagicString(code).prepend(COMPILE_HINT + LIT + notices);
    const variables = [...new Set(code.match(SHEET_VARIABLE))].filter((name) => name.length > 4);
    for (const { 0: name, index } of code.matchAll(/--_[a-z-]+/g)) {
      const place = variables.indexOf(name);
      if (place >= 0) text.update(index, index + name.length, `--_${place}`);
    }
    for (const { 0: letter, index } of code.matchAll(/[\x80-\uffff]/g))
      text.update(index, index + 1, escaped(letter));
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});

/**
 * A Rollup configuration that makes one classic script of a module that is already in dist/.
 * `notices` are the licences of what it includes beside Lit, and `names` may be shortened too.
 */
export const singleFile = (module, file, { notices = '', names = [] } = {}) => ({
  input: 'single-file',
  output: { file, format: 'iife', sourcemap: true },
  plugins: [
    entryFor(module),
    resolve(),
    withoutLitLegacy,
    commonjs({ include: /node_modules/ }),
    terser({
      ecma: 2022,
      compress: {
        passes: 2,
        unsafe: true,
        unsafe_arrows: true,
        unsafe_methods: true,
        keep_fargs: false,
        pure_getters: true,
      },
      mangle: {
        nth_identifier: shortNames,
        properties: {
          nth_identifier: shortNames,
          builtins: true, // The first are Lit's own private names.
          regex: `^(_\\$[AE]\\w|${[...privateNames(`src/${module}.ts`), ...names].join('|')})$`,
        },
      },
      format: { comments: false },
    }),
    oxc,
    finish(notices),
  ],
});
