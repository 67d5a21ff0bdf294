import type { Row, Values } from '../../element/settings/table.js';
import { writeGoals } from '../../engine/goals.js';
import { keysOf } from '../../engine/options/parsers.js';
import type { Given } from '../../engine/options/resolve.js';

/** The modes whose length a player may choose, each by a setting of its own. */
const LENGTHS = {
  sprintLines: { mode: 'sprint', thing: 'line', counts: [20, 40, 100, 1000], usual: 40 },
  digRows: { mode: 'dig', thing: 'garbage', counts: [10, 18, 100], usual: 10 },
} as const;

export type LengthName = keyof typeof LENGTHS;

export const isLength = (name: string): name is LengthName => name in LENGTHS;

export function lengthRow(name: LengthName): Row<number> {
  const { counts, usual } = LENGTHS[name];
  return {
    kind: 'player',
    parse: (value) => counts.find((count) => count === value) ?? usual,
    default: () => usual,
    control: { type: 'select', choices: counts },
  };
}

/** The goal that the chosen lengths give a mode, or null for the mode's own. */
export function goalIn(mode: unknown, chosen: Given<Values>): string | null {
  const name = keysOf(LENGTHS).find((each) => LENGTHS[each].mode === mode);
  if (!name) return null;
  const { thing, counts, usual } = LENGTHS[name];
  const count = counts.find((each) => each === chosen[name]) ?? usual;
  return count === usual ? null : writeGoals([{ thing, count }]);
}
