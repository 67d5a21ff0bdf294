import { isRun } from '../../engine/goals.js';
import type { Goal, Thing } from '../../engine/goals.js';
import type { Numbers } from './numbers.js';

/** The words of goals, which the game and the editor share. */
export const GOAL_TEXTS = {
  lines: 'Lines',
  points: 'Points',
  garbage: 'Grey rows',
  clear1: 'Single',
  clear2: 'Double',
  clear3: 'Triple',
  clear4: 'Four lines',
  spin: 'T-spin',
  miniSpin: 'Mini T-spin',
  backToBack: 'Back-to-back',
  perfect: 'All clear',
  comboGoal: 'Combo',
  buildShape: 'Fill the outline',
};

const NAMES = {
  line: ['lines'],
  target: ['buildShape'],
  combo: ['comboGoal'],
  'back-to-back': ['backToBack'],
  'mini t-spin': ['miniSpin'],
  point: ['points'],
  garbage: ['garbage'],
  four: ['clear4'],
  't-spin': ['spin'],
  't-spin single': ['spin', 'clear1'],
  't-spin double': ['spin', 'clear2'],
  't-spin triple': ['spin', 'clear3'],
  'all clear': ['perfect'],
} as const;

export type GoalWords = typeof GOAL_TEXTS;

export const nameOfThing = (thing: Thing, words: GoalWords): string =>
  NAMES[thing].map((word) => words[word]).join(' ');

/** As "Lines × 20". */
export function goalInWords({ thing, count }: Goal, words: GoalWords, numbers: Numbers): string {
  const name = nameOfThing(thing, words);
  const isCounted = isRun(thing) || ['line', 'point', 'garbage'].includes(thing);
  return count > 1 || isCounted ? `${name} × ${numbers.number(count)}` : name;
}

/** As "T-spin Double + All clear". */
export const goalsInWords = (goals: readonly Goal[], words: GoalWords, numbers: Numbers): string =>
  goals.map((goal) => goalInWords(goal, words, numbers)).join(' + ');
