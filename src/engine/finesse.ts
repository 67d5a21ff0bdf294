import type { PieceType, Placement, Shape } from './pieces.js';
import type { RuleSet } from './rules/rule-set.js';
import { kicksFor, NO_KICKS } from './super-rotation.js';

/** For each turn of a piece, the fewest presses to each leftmost column. */
type Table = number[][];

/** The same for two turns that fill the same cells, as an upright S does either way up. */
const outlineOf = ({ cells, left, bottom }: Shape): string =>
  cells
    .map(({ x, y }) => (x - left) * 4 + y - bottom)
    .sort()
    .join();

/** A breadth-first search of an empty well, by taps, holds to a wall and quarter turns. */
function search({ rotation, kicks }: RuleSet, cols: number, type: PieceType): Table {
  const shapes = rotation.shapes[type];
  const table: Table = shapes.map(() => []);
  const fits = (turn: number, x: number): boolean =>
    x + shapes[turn].left >= 0 && x + shapes[turn].right < cols;
  const queue = [{ turn: 0, x: rotation.spawnPoint(type, 0, cols).x, presses: 0 }];
  for (const { turn, x, presses } of queue) {
    const { left, right } = shapes[turn];
    if (!fits(turn, x) || table[turn][x + left] !== undefined) continue;
    table[turn][x + left] = presses;
    for (const to of [x - 1, x + 1, -left, cols - 1 - right]) {
      queue.push({ turn, x: to, presses: presses + 1 });
    }
    for (const quarters of [1, 3]) {
      const next = (turn + quarters) % 4;
      const offsets = kicks ? kicksFor(type, turn, quarters) : NO_KICKS;
      const offset = offsets.find((kick) => fits(next, x + kick.x));
      if (offset) queue.push({ turn: next, x: x + offset.x, presses: presses + 1 });
    }
  }
  const outlines = shapes.map(outlineOf);
  return outlines.map((outline) => {
    const twins = table.filter((_, turn) => outlines[turn] === outline);
    return Array.from({ length: cols }, (_, col) =>
      Math.min(...twins.map((row) => row[col] ?? Infinity)),
    );
  });
}

/** Tables by a piece's shapes, and then by the well's width, negated where there are no kicks. */
const tables = new WeakMap<object, Map<number, Table>>();

/** The fewest shift and turn presses that bring a new piece over this place. */
export function fewestPresses(rules: RuleSet, cols: number, piece: Placement): number {
  const shapes = rules.rotation.shapes[piece.type];
  const key = rules.kicks ? cols : -cols;
  let known = tables.get(shapes);
  if (!known) tables.set(shapes, (known = new Map<number, Table>()));
  let table = known.get(key);
  if (!table) known.set(key, (table = search(rules, cols, piece.type)));
  return table[piece.turn][piece.x + piece.shape.left];
}
