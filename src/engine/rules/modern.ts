import { superRotation } from '../super-rotation.js';
import { MILLISECOND, NEVER } from '../time.js';
import { byLevel } from './rule-set.js';
import type { RuleSet } from './rule-set.js';

// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds. A table, as Math.pow differs between engines.
const GRAVITY = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218,
  18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
];

const SPIN_SCORES = { mini: [100, 200, 400, 800, 1600], full: [400, 800, 1200, 1600] };
const EMPTY_BOARD_SCORES = [800, 1200, 1800, 2000];
const EMPTY_BOARD_BACK_TO_BACK = 3200;
const COMBO_SCORE = 50;

export const modern: RuleSet = {
  rows: 20,
  cols: 10,
  previews: 5,
  ghost: true,
  hold: true,
  hardDrop: true,
  rotation: superRotation,
  kicks: true,
  halfTurns: true,
  bonuses: true,
  spins: 't',
  attack: 'modern',
  garbageDelay: 0,
  garbageCap: 8,
  garbageMess: 0,
  randomizer: 'bag',
  paints: '',

  firstLevel: 1,
  linesPerLevel: 10,
  timePerLevel: NEVER,
  level(startLevel, lines) {
    return Math.max(startLevel, 1 + Math.floor(lines / this.linesPerLevel));
  },
  gravity: byLevel(GRAVITY, 1),
  lockDelay: 500 * MILLISECOND,
  fixedHandling: null,
  consoleQuirks: false,
  consoleSoftDrop: false,
  firstWait: 0,

  entryDrop: 1,
  entryDelay: () => 0,
  rowsLinger: false,
  followAfter: Infinity,
  topsOut: ({ bottom, count }, rows) => bottom >= rows && count === 0,

  lineScores: [100, 300, 500, 800],
  score({ count, spin, combo, backToBack, perfect, level }) {
    if (count === 0) return spin === 'none' ? 0 : SPIN_SCORES[spin][0] * level;
    let points = spin === 'none' ? this.lineScores[count - 1] : SPIN_SCORES[spin][count];
    if (backToBack) points = Math.floor(points * 1.5);
    if (perfect) {
      points +=
        backToBack && count === 4 ? EMPTY_BOARD_BACK_TO_BACK : EMPTY_BOARD_SCORES[count - 1];
    }
    return (points + COMBO_SCORE * combo) * level;
  },
  dropPoints: { gravity: 0, soft: 1, hard: 2 },
};
