import { MILLISECOND } from '../time.js';
import { endless } from './mode.js';
import type { Mode } from './mode.js';

export const survival: Mode = {
  ...endless,
  race: true,
  rankedBy: 'lasting',
  // Five seconds at first, half of that after 60 rows, and a third after 120.
  riseAfter: (rows) => Math.ceil(300_000 / (60 + rows)) * MILLISECOND,
};
