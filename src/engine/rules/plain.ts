import { modern } from './modern.js';
import type { RuleSet } from './rule-set.js';

/** What the older rule sets share: the shapes of `modern`, and none of its comforts. */
export const plain: RuleSet = {
  ...modern,
  previews: 1,
  ghost: false,
  hold: false,
  hardDrop: false,
  kicks: false,
  halfTurns: false,
  bonuses: false,
  spins: 'none',
  randomizer: 'uniform',
  level(startLevel, lines) {
    return startLevel + Math.floor(lines / this.linesPerLevel);
  },
  lockDelay: null,
  score({ count }) {
    return this.lineScores[count - 1] ?? 0;
  },
  dropPoints: { gravity: 0, soft: 0, hard: 0 },
};
