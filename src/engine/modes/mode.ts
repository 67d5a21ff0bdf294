import type { Goal } from '../goals.js';
import type { Stack } from '../stack.js';
import type { Target } from '../target.js';
import type { Micros } from '../time.js';

/** As much of a game as a mode may prepare. */
export interface Ground {
  readonly setup: { rows: number; cols: number; seed: string };
  readonly goals: readonly Goal[];
  stack: Stack;
  target: Target | null;
  /** The grey rows that it has dealt, and the column of the newest one's gap. */
  greyDealt: number;
  lastGap: number;
}

/** How a game starts and ends. The loop asks these, and never tests a mode's name. */
export interface Mode {
  /** What `goal` and `time-limit` are if the page gives none. */
  goal: string | null;
  timeLimit: number | null;
  /** Against the clock: the level stays put. */
  race: boolean;
  /** Nothing falls or locks by itself. */
  waits: boolean;
  /** A lock can be undone, and a coach may give hints. */
  puzzle: boolean;
  /** The game ends when its `queue` has been played. */
  queueOnly: boolean;
  attacks: boolean;
  /** What a top ten goes by, if the mode has one: points, the shortest time or the longest. */
  rankedBy: 'score' | 'time' | 'lasting' | null;
  /** The time until a grey row rises by itself, after so many have. */
  riseAfter?(rows: number): Micros;
  /** Changes the well before the first piece, and after each lock. */
  prepare?(game: Ground): void;
}

/** The plainest mode, which the others spread. */
export const endless: Mode = {
  goal: null,
  timeLimit: null,
  race: false,
  waits: false,
  puzzle: false,
  queueOnly: false,
  attacks: false,
  rankedBy: 'score',
};

export const isRankedByClock = ({ rankedBy }: Mode): boolean =>
  rankedBy === 'time' || rankedBy === 'lasting';

/** What a mode ranks a result by. Higher is better. */
export const meritOf = (
  { rankedBy }: Mode,
  { score, duration }: { score: number; duration: number },
): number => (rankedBy === 'time' ? -duration : rankedBy === 'lasting' ? duration : score);
