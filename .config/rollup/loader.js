import { readFileSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import resolve from '@rollup/plugin-node-resolve';
import { headed, minify } from './classic-script.js';
import { minifyCss } from './minify-templates.js';

const TAGS = {
  'tetris-game': 'dist/index.js',
  'tetris-viewer': 'dist/tags/viewer/index.js',
  'tetris-match': 'dist/tags/match/index.js',
  'tetris-coach': 'dist/tags/coach/index.js',
  'tetris-panel': 'dist/tags/panel/index.js',
  'tetris-editor': 'dist/tags/editor/index.js',
};

/** A chunk's name, as the chunks that need it write it. */
const nameOf = (file) => `./${file.slice(0, -'.js'.length)}`;

/**
 * Two Rollup configurations: the chunks that the tags share, and then the loader, which is told of
 * them. `noticeFor` gives the licences that go with a chunk's modules.
 */
export function loader(locales, noticeFor) {
  const chunks = {};
  const listChunks = {
    name: 'list-chunks',
    generateBundle(_, bundle) {
      const withNeeds = (file) => [...bundle[file].imports.flatMap(withNeeds), file];
      for (const { isEntry, name, fileName } of Object.values(bundle)) {
        if (isEntry) chunks[name] = [...new Set(withNeeds(fileName))].map(nameOf);
      }
    },
  };
  const built = () => ({
    chunks,
    locales,
    placeholder: minifyCss(readFileSync('src/placeholder/boxes.css', 'utf8')),
  });
  return [
    {
      input: TAGS,
      preserveEntrySignatures: false,
      output: {
        dir: 'dist/chunks',
        // As src/loader.ts says, a chunk is a module that gives its needs and its code.
        format: 'amd',
        banner: 'const define = (needs, run) => ({ needs, run });\nexport default',
        entryFileNames: '[name]-[hash:6].js',
        chunkFileNames: '[hash:6].js',
      },
      plugins: [
        resolve(),
        commonjs({ include: /node_modules/ }),
        minify,
        headed(noticeFor),
        listChunks,
      ],
    },
    {
      input: 'dist/loader.js',
      output: {
        file: 'dist/tetris-loader.js',
        intro: () => `const BUILT = ${JSON.stringify(built())};`,
      },
      plugins: [minify],
    },
  ];
}
