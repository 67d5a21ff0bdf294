import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

const sourceOf = (importer, specifier) =>
  resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'));

const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    const own = importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
    known.set(
      file,
      own.map(({ fileName }) => sourceOf(file, fileName)),
    );
  }
  return known.get(file);
}

/** The files by which `from` imports `to`, with both ends, if it does. */
function pathBetween(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const path = pathBetween(next, to, seen);
    if (path) return [from, ...path];
  }
  return undefined;
}

/** Refuses a circle of imports. Unlike the usual plugins, it counts imports of types too. */
export const noImportCircle = {
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration'({ source }) {
      if (!source.value.startsWith('.')) return;
      const path = pathBetween(sourceOf(context.filename, source.value), context.filename);
      const names = path?.map((file) => basename(file)).join(' → ');
      if (path) context.report({ node: source, message: `This import leads back here: ${names}.` });
    },
  }),
};
