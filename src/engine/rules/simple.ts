import { MILLISECOND } from '../time.js';
import { plain } from './plain.js';
import type { RuleSet } from './rule-set.js';

export const simple: RuleSet = {
  ...plain,
  ghost: true,
  hold: true,
  hardDrop: true,
  randomizer: 'no-repeat',
  linesPerLevel: 1,
  gravity: (level) => Math.max(75, 1000 - 25 * (level - 1)) * MILLISECOND,
  entryDrop: 2,
  topsOut: ({ height }, rows) => height > rows,
  lineScores: [1, 2, 3, 4],
};
