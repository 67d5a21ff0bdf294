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
  /** What a top ten goes by, if the mode has one. */
  rankedBy: 'score' | 'time' | null;
}

const endless: Mode = {
  lineGoal: Infinity,
  timeLimit: NEVER,
  race: false,
  puzzle: false,
  attacks: false,
  rankedBy: 'score',
};

export type ModeName = 'endless' | 'marathon' | 'sprint' | 'ultra' | 'puzzle' | 'versus';

export const MODES: Record<ModeName, Mode> = {
  endless,
  marathon: { ...endless, lineGoal: 150 },
  sprint: { ...endless, lineGoal: 40, race: true, rankedBy: 'time' },
  ultra: { ...endless, timeLimit: 120 * SECOND, race: true },
  puzzle: { ...endless, puzzle: true, rankedBy: null },
  versus: { ...endless, attacks: true, rankedBy: null },
};
