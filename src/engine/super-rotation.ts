import { points, turnInBox } from './pieces.js';
import type { PieceType, Point, RotationSystem } from './pieces.js';

const shapes = {
  I: turnInBox(points(0, 2, 1, 2, 2, 2, 3, 2), 3),
  J: turnInBox(points(0, 2, 0, 1, 1, 1, 2, 1), 2),
  L: turnInBox(points(2, 2, 0, 1, 1, 1, 2, 1), 2),
  O: turnInBox(points(0, 1, 1, 1, 0, 0, 1, 0), 1),
  S: turnInBox(points(1, 2, 2, 2, 0, 1, 1, 1), 2),
  T: turnInBox(points(1, 2, 0, 1, 1, 1, 2, 1), 2),
  Z: turnInBox(points(0, 2, 1, 2, 1, 1, 2, 1), 2),
};

/** The Super Rotation System. A piece's origin is the bottom-left cell of its box. */
export const superRotation: RotationSystem = {
  shapes,
  spawnPoint(type, rows, cols) {
    const { right, bottom } = shapes[type][0];
    return { x: (cols - right - 1) >> 1, y: rows - bottom };
  },
};

const reversed = (offsets: Point[]): Point[] => offsets.map(({ x, y }) => ({ x: 0 - x, y: 0 - y }));
const mirrored = (offsets: Point[]): Point[] => offsets.map(({ x, y }) => ({ x: 0 - x, y }));

/** Offsets by [quarter turns - 1][state left]. An anticlockwise kick undoes a clockwise one. */
function kickTable(
  clockwise: Point[][],
  halfFromFlat: Point[],
  halfFromUpright: Point[],
): Point[][][] {
  return [
    clockwise,
    [halfFromFlat, halfFromUpright, reversed(halfFromFlat), mirrored(halfFromUpright)],
    clockwise.map((_, turn) => reversed(clockwise[(turn + 3) % 4])),
  ];
}

const FROM_FLAT = points(0, 0, -1, 0, -1, 1, 0, -2, -1, -2);
const COMMON_KICKS = kickTable(
  [FROM_FLAT, reversed(FROM_FLAT), mirrored(FROM_FLAT), reversed(mirrored(FROM_FLAT))],
  points(0, 0, 0, 1, 1, 1, -1, 1, 1, 0, -1, 0),
  points(0, 0, 1, 0, 1, 2, 1, 1, 0, 2, 0, 1),
);

const I_FROM_FLAT = points(0, 0, -2, 0, 1, 0, -2, -1, 1, 2);
const I_FROM_UPRIGHT = points(0, 0, -1, 0, 2, 0, -1, 2, 2, -1);
const I_KICKS = kickTable(
  [I_FROM_FLAT, I_FROM_UPRIGHT, reversed(I_FROM_FLAT), reversed(I_FROM_UPRIGHT)],
  points(0, 0, 0, 1),
  points(0, 0, 1, 0),
);

/** SRS+ tries five of the I's kicks in another order, so that left and right mirror each other. */
const I_KICKS_PLUS = [
  [points(0, 0, 1, 0, -2, 0, -2, -1, 1, 2), I_KICKS[0][1], I_KICKS[0][2], I_KICKS[0][3]],
  I_KICKS[1],
  [
    points(0, 0, -1, 0, 2, 0, 2, -1, -1, 2),
    points(0, 0, -1, 0, 2, 0, -1, -2, 2, 1),
    points(0, 0, -2, 0, 1, 0, -2, 1, 1, -2),
    points(0, 0, 1, 0, -2, 0, 1, 2, -2, -1),
  ],
];

const NO_KICKS = points(0, 0);

/** True is the Super Rotation System's own. */
export type Kicks = boolean | 'srs+';

/** The offsets to try, in order, for 1 to 3 clockwise quarter turns out of state `turn`. */
export function kicksFor(
  kicks: Kicks,
  type: PieceType,
  turn: number,
  quarters: number,
): readonly Point[] {
  if (!kicks) return NO_KICKS;
  return (type !== 'I' ? COMMON_KICKS : kicks === true ? I_KICKS : I_KICKS_PLUS)[quarters - 1][
    turn
  ];
}
