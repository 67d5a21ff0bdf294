import { dig } from './dig.js';
import { endless } from './mode.js';
import type { Mode } from './mode.js';
import { survival } from './survival.js';

export const MODES = {
  endless,
  marathon: { ...endless, goal: '150 lines' },
  sprint: { ...endless, goal: '40 lines', race: true, rankedBy: 'time' },
  ultra: { ...endless, timeLimit: 120, race: true },
  dig,
  survival,
  untimed: { ...endless, waits: true },
  practice: { ...endless, waits: true, puzzle: true, rankedBy: null },
  puzzle: { ...endless, waits: true, puzzle: true, queueOnly: true, rankedBy: null },
  versus: { ...endless, attacks: true, rankedBy: null },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
