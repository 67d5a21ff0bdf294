import { MILLISECOND } from '../time.js';
import { plain } from './plain.js';
import type { RuleSet } from './rule-set.js';

const percentFor = (line: number): number => (line % 10 === 0 ? 35 : line % 5 === 0 ? 25 : 5);

export const rain: RuleSet = {
  ...plain,
  rows: 30,
  cols: 20,
  paints: 'ZSJO', // Red, green, blue and yellow.
  linesPerLevel: 5,
  gravity(level) {
    const evenLevels = Math.floor(level / 2);
    const oddLevels = level - 1 - evenLevels;
    return Math.max(20, 500 - 20 * evenLevels - 40 * oddLevels) * MILLISECOND;
  },
  entryDelay: ({ count }) => (count > 0 ? 375 * MILLISECOND : 0),
  rowsLinger: true,
  followAfter: 27,
  topsOut: ({ top }, rows) => top >= rows,
  lineScores: [],
  score({ count, lines }, levelAt) {
    let points = 0;
    for (let line = lines + 1; line <= lines + count; line++) {
      const speed = Math.max(0, 1000 - this.gravity(levelAt(line)) / MILLISECOND);
      points += Math.round((speed * percentFor(line)) / 100);
    }
    // Only a page's own rules give this rule set line scores.
    return this.lineScores[count - 1] ?? points;
  },
};
