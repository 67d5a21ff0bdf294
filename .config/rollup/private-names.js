import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** Files whose property names are public, stored, or looked up by text. */
const OUTWARD = [
  /^element\/(tetris-game|game\/events)/,
  /^engine\/(events|snapshot|stats|state|pieces|random|randomizers|goals)\.ts/,
  /^engine\/(options|records\/(save|replay)|modes\/index|rules\/index)/,
  /^settings\/(properties|strings|table|key-map|keys|pad-map)/,
  /^(viewer|locales)\//,
];

/** Interfaces in other files whose names are stored, or belong to the browser or to Lit. */
const OUTWARD_TYPES = ['Choice', 'HighScore', 'Entry', 'Item', 'KeyboardLayout'];
const LIT = /^host(Connected|Disconnected|Update|Updated)$/;

/**
 * The members of our own classes and interfaces that the single file may shorten. Terser itself
 * spares every name that the DOM has. The element's tests run on that file too, in Firefox.
 */
export function privateNames() {
  const members = new Set();
  const kept = new Set();
  for (const path of readdirSync('src', { recursive: true }).filter((it) => it.endsWith('.ts'))) {
    const text = readFileSync(`src/${path}`, 'utf8');
    const isOutward = OUTWARD.some((pattern) => pattern.test(path.replaceAll('\\', '/')));
    const visit = (node) => {
      const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
      const name = (isMember || ts.isObjectLiteralElement(node)) && node.name?.text;
      const isStored = OUTWARD_TYPES.includes(node.parent?.name?.text);
      if (name && (isOutward || isStored || LIT.test(name))) kept.add(name);
      else if (name && isMember) members.add(name);
      if (ts.isStringLiteral(node) && !ts.isLiteralTypeNode(node.parent)) kept.add(node.text);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
    for (const [, variable] of text.matchAll(/--_(\w+)/g)) kept.add(variable);
  }
  return [...members].filter((name) => /^\w+$/.test(name) && !kept.has(name));
}
