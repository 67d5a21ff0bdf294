import { NEVER, SECOND } from './time.js';
import type { Micros } from './time.js';

export interface Mode {
  lineGoal: number;
  timeLimit: Micros;
  /** Against the clock: the level stays put. */
  race: boolean;
  /** Only the queue is dealt, and nothing falls or locks by itself. */
  puzzle: boolean;
  attacks: boolean;
}

const endless: Mode = {
  lineGoal: Infinity,
  timeLimit: NEVER,
  race: false,
  puzzle: false,
  attacks: false,
};

export type ModeName = 'endless' | 'marathon' | 'sprint' | 'ultra' | 'puzzle' | 'versus';

export const MODES: Record<ModeName, Mode> = {
  endless,
  marathon: { ...endless, lineGoal: 150 },
  sprint: { ...endless, lineGoal: 40, race: true },
  ultra: { ...endless, timeLimit: 120 * SECOND, race: true },
  puzzle: { ...endless, puzzle: true },
  versus: { ...endless, attacks: true },
};
