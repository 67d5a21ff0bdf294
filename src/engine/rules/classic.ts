import { createShape, points, turnInBox } from '../pieces.js';
import type { Point, RotationSystem, Shape } from '../pieces.js';
import { SECOND } from '../time.js';
import type { Micros } from '../time.js';
import { plain } from './plain.js';
import { byLevel } from './rule-set.js';
import type { RuleSet } from './rule-set.js';

const frames = (count: number): Micros => Math.round((count * SECOND) / 60.0988);

// prettier-ignore
const FRAMES_A_ROW = [
  48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2, 1,
];

const twoStates = (flat: Point[], upright = flat): Shape[] =>
  [flat, upright, flat, upright].map(createShape);

/** A piece's origin is its pivot. */
const rotation: RotationSystem = {
  shapes: {
    I: twoStates(points(-2, 0, -1, 0, 0, 0, 1, 0), points(0, 2, 0, 1, 0, 0, 0, -1)),
    J: turnInBox(points(-1, 0, 0, 0, 1, 0, 1, -1), 0),
    L: turnInBox(points(-1, 0, 0, 0, 1, 0, -1, -1), 0),
    O: twoStates(points(-1, 0, 0, 0, -1, -1, 0, -1)),
    S: twoStates(points(0, 0, 1, 0, -1, -1, 0, -1), points(0, 1, 0, 0, 1, 0, 1, -1)),
    T: turnInBox(points(-1, 0, 0, 0, 1, 0, 0, -1), 0),
    Z: twoStates(points(-1, 0, 0, 0, 0, -1, 1, -1), points(1, 1, 0, 0, 1, 0, 0, -1)),
  },
  spawnPoint: (_type, rows, cols) => ({ x: cols >> 1, y: rows - 1 }),
};

const entryDelayAt = (row: number, count: number): Micros =>
  frames(Math.min(18, 10 + 2 * Math.floor((row + 2) / 4)) + (count > 0 ? 18 : 0));

const levelSkipping = (risesSkipped: (startLevel: number) => number): RuleSet['level'] =>
  function (startLevel, lines) {
    return (
      startLevel + Math.max(0, Math.floor(lines / this.linesPerLevel) - risesSkipped(startLevel))
    );
  };

/** The 8-bit console game, NTSC. */
export const classic: RuleSet = {
  ...plain,
  rotation,
  randomizer: 'classic',
  firstLevel: 0,
  // The console compares its level with the digits of its tens of lines, read as hexadecimal.
  level: levelSkipping((start) => 10 * (start >> 4) + Math.min(start & 15, 9)),
  gravity: byLevel(FRAMES_A_ROW.map(frames), 0),
  fixedHandling: { das: frames(16), arr: frames(6), softDrop: frames(2) },
  consoleQuirks: true,
  consoleSoftDrop: true,
  firstWait: frames(96),
  entryDrop: 0,
  entryDelay: ({ origin, count }) => entryDelayAt(origin, count),
  lineScores: [40, 100, 300, 1200],
  score({ count, lines }, levelAt) {
    return (this.lineScores[count - 1] ?? 0) * (levelAt(lines + count) + 1);
  },
  dropPoints: { gravity: 0, soft: 1, hard: 0 },
};

const REVISION_2: Partial<RuleSet> = {
  level: levelSkipping((start) => Math.min(start, Math.max(9, start - 6))),
  consoleSoftDrop: false,
  entryDelay: ({ bottom, count }) => entryDelayAt(bottom, count),
};

/** How earlier revisions differ, for the saves and replays that were made under them. */
export const OLDER_CLASSIC: Partial<Record<number, Partial<RuleSet>>> = {
  1: { ...REVISION_2, consoleQuirks: false, firstWait: 0 },
  2: REVISION_2,
};
