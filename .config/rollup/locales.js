import { readdirSync } from 'node:fs';
import { minifySync } from 'oxc-minify';
import { escaped } from './single-file.js';

export const LOCALES = readdirSync('src/locales')
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.slice(0, -'.ts'.length));

/** Turns a locale's module in dist/ into one file that is both a module and a classic script. */
export const localeScript = (tag) => ({
  input: `dist/locales/${tag}.js`,
  output: { file: `dist/locales/${tag}.js`, format: 'iife' },
  plugins: [
    {
      name: 'minify',
      renderChunk: (code) => minifySync('locale.js', code).code.replace(/[\x80-\uffff]/g, escaped),
    },
  ],
});
