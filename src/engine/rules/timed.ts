import { SECOND } from '../time.js';
import { arcade } from './arcade.js';
import { plain } from './plain.js';
import type { RuleSet } from './rule-set.js';

const EMPTY_BOARD_SCORE = 1000;

export const timed: RuleSet = {
  ...plain,
  linesPerLevel: Infinity,
  timePerLevel: 60 * SECOND,
  gravity: arcade.gravity,
  lineScores: [20, 40, 60, 80],
  score({ count, perfect, level }) {
    return ((this.lineScores[count - 1] ?? 0) + (perfect ? EMPTY_BOARD_SCORE : 0)) * level;
  },
  dropPoints: { gravity: 5, soft: 0, hard: 0 },
};
