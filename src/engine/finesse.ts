import { outlineOf } from './pieces.js';
import type { PieceType, Placement } from './pieces.js';
import type { RuleSet } from './rules/rule-set.js';
import { kicksFor } from './super-rotation.js';

/** A tap, or with `toWall` a key that is held until the piece is at the wall. */
export interface Press {
  action: 'left' | 'right' | 'rotateRight' | 'rotateLeft';
  toWall: boolean;
}

/** For each turn of a piece, the fewest presses to each leftmost column. */
type Table = (readonly Press[] | undefined)[][];

/** A breadth-first search of an empty well, by taps, holds to a wall and quarter turns. */
function search({ rotation, kicks }: RuleSet, cols: number, type: PieceType): Table {
  const shapes = rotation.shapes[type];
  const table: Table = shapes.map(() => []);
  const fits = (turn: number, x: number): boolean =>
    x + shapes[turn].left >= 0 && x + shapes[turn].right < cols;
  const queue = [{ turn: 0, x: rotation.spawnPoint(type, 0, cols).x, presses: [] as Press[] }];
  for (const { turn, x, presses } of queue) {
    const { left, right } = shapes[turn];
    if (!fits(turn, x) || table[turn][x + left] !== undefined) continue;
    table[turn][x + left] = presses;
    const then = (action: Press['action'], toWall = false): Press[] => [
      ...presses,
      { action, toWall },
    ];
    queue.push(
      { turn, x: x - 1, presses: then('left') },
      { turn, x: x + 1, presses: then('right') },
      { turn, x: -left, presses: then('left', true) },
      { turn, x: cols - 1 - right, presses: then('right', true) },
    );
    for (const quarters of [1, 3]) {
      const next = (turn + quarters) % 4;
      const offsets = kicksFor(kicks, type, turn, quarters);
      const offset = offsets.find((kick) => fits(next, x + kick.x));
      if (offset) {
        queue.push({
          turn: next,
          x: x + offset.x,
          presses: then(quarters === 1 ? 'rotateRight' : 'rotateLeft'),
        });
      }
    }
  }
  const outlines = shapes.map(outlineOf);
  return outlines.map((outline) => {
    const twins = table.filter((_, turn) => outlines[turn] === outline);
    return Array.from({ length: cols }, (_, col) =>
      twins
        .flatMap((row) => (row[col] ? [row[col]] : []))
        .sort((a, b) => a.length - b.length)
        .at(0),
    );
  });
}

/** Tables by a piece's shapes, and then by the well's width and the kicks. */
const tables = new WeakMap<object, Map<string, Table>>();

/** The fewest shift and turn presses that bring a new piece over this place. */
export function fewestPresses(
  rules: RuleSet,
  cols: number,
  piece: Placement,
): readonly Press[] | undefined {
  const shapes = rules.rotation.shapes[piece.type];
  const key = `${cols} ${rules.kicks}`;
  let known = tables.get(shapes);
  if (!known) tables.set(shapes, (known = new Map<string, Table>()));
  let table = known.get(key);
  if (!table) known.set(key, (table = search(rules, cols, piece.type)));
  return table[piece.turn][piece.x + piece.shape.left];
}
