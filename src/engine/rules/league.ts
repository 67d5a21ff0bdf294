import { modern } from './modern.js';
import type { RuleSet } from './rule-set.js';

/** Today's competitive versus. */
export const league: RuleSet = {
  ...modern,
  kicks: 'srs+',
  spins: 'all-mini',
  attack: 'league',
  garbageDelay: 333,
};
