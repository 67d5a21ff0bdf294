import { modern } from './modern.js';
import { plain } from './plain.js';
import { byLevel } from './rule-set.js';
import type { RuleSet } from './rule-set.js';

// From 1000 ms to 60 ms by equal ratios.
const GRAVITY = [
  1000000, 774324, 599578, 464268, 359494, 278365, 215545, 166901, 129236, 100070, 77487, 60000,
];

export const arcade: RuleSet = {
  ...plain,
  linesPerLevel: 20,
  level: modern.level,
  gravity: byLevel(GRAVITY, 1),
  lineScores: [100, 300, 600, 1000],
};
