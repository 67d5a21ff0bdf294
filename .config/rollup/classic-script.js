import commonjs from '@rollup/plugin-commonjs';
import resolve from '@rollup/plugin-node-resolve';
import MagicString from 'magic-string';
import { minifySync } from 'oxc-minify';

/** An entry that imports a module and exports nothing, so that the script adds no global. */
const importOnly = (module) => ({
  name: 'import-only',
  resolveId: (id) => (id === 'entry' ? id : null),
  load: (id) => (id === 'entry' ? `import './${module}';` : null),
});

/** A classic script is read in its page's encoding, whatever that is, so it must be ASCII. */
const minify = {
  name: 'minify',
  renderChunk: (code, { fileName }) =>
    minifySync(fileName, code, {
      compress: { target: 'es2022' },
      codegen: { asciiOnly: true },
      sourcemap: true,
    }),
};

/** Rollup's own banner would come before the minifier, which drops comments. */
const headed = (header) => ({
  name: 'header',
  renderChunk(code) {
    const text = new MagicString(code).prepend(header);
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});

/** A Rollup configuration that makes one minified classic script of a module in dist/. */
export const classicScript = (module, file, { header = '', sourcemap = false } = {}) => ({
  input: 'entry',
  output: { file, format: 'iife', sourcemap },
  plugins: [
    importOnly(module),
    resolve(),
    commonjs({ include: /node_modules/ }),
    minify,
    headed(header),
  ],
});
