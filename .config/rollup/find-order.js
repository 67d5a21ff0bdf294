import { readFileSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';

// gzip looks back only 32 kB, so the single file is smaller when modules that resemble each other
// stand together. After a build, this searches for a better order, and writes it to order.json.

const TRIES = Number(process.argv[2] ?? 10_000);
const script = readFileSync('dist/tetris-game.min.js', 'utf8');
const map = new SourceMap(JSON.parse(readFileSync('dist/tetris-game.min.js.map', 'utf8')));

/** Each module's share of the minified text, in today's order. */
const texts = new Map();
const { body } = parseAst(script).body[0].expression.callee.body;
for (const { start, end } of body.flatMap((statement) => statement.declarations ?? statement)) {
  const before = script.slice(0, start).split('\n');
  const source = map.findEntry(before.length - 1, before.at(-1).length).originalSource ?? '';
  const module = source.includes('node_modules') || !source ? 'lit' : join('dist', source);
  texts.set(module, `${texts.get(module) ?? ''}${script.slice(start, end)},`);
}

const needs = new Map();
function importsOf(module) {
  if (!needs.has(module)) {
    const found =
      module === 'lit' ? [] : readFileSync(module, 'utf8').matchAll(/^import .*'(.+)';$/gm);
    const direct = [...found].map(([, id]) =>
      id.startsWith('.') ? join(module, '..', id) : 'lit',
    );
    needs.set(module, new Set(direct.flatMap((each) => [each, ...importsOf(each)])));
  }
  return needs.get(module);
}

/** As the bundler would have it: each module after all that it imports. */
const lawful = (order) => [
  ...new Set(
    order.flatMap(function after(module) {
      return [
        ...order
          .filter((other) => importsOf(module).has(other))
          .sort((a, b) => importsOf(a).size - importsOf(b).size),
        module,
      ];
    }),
  ),
];
const sizeOf = (order) =>
  gzipSync(order.map((module) => texts.get(module)).join(''), { level: 9 }).length;
const upTo = (count) => Math.floor(Math.random() * count);

let best = lawful([...texts.keys()]);
let least = sizeOf(best);
console.log(`From ${least} bytes`);
for (let tries = 0; tries < TRIES; tries++) {
  const moved = [...best];
  const run = moved.splice(upTo(moved.length), 1 + upTo(1 + upTo(8)));
  moved.splice(upTo(moved.length + 1), 0, ...run);
  const order = lawful(moved);
  const size = sizeOf(order);
  if (size <= least) [best, least] = [order, size];
}
console.log(`To ${least} bytes`);
const names = best.map((module) => (module === 'lit' ? module : relative('dist', module)));
writeFileSync(new URL('order.json', import.meta.url), `${JSON.stringify(names, null, 2)}\n`);
