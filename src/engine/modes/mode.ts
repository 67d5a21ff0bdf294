import type { Goal } from '../goals.js';
import type { Stack } from '../stack.js';
import type { Target } from '../target.js';

/** As much of a game as a mode may prepare. */
export interface Ground {
  readonly setup: { rows: number; cols: number; seed: string };
  readonly goals: readonly Goal[];
  stack: Stack;
  target: Target | null;
  /** In `dig`: the grey rows dealt, and the column of the newest one's gap. */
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
  /** Nothing falls or locks by itself, and a lock can be undone. */
  puzzle: boolean;
  /** The game ends when its `queue` has been played. */
  queueOnly: boolean;
  attacks: boolean;
  /** What a top ten goes by, if the mode has one. */
  rankedBy: 'score' | 'time' | null;
  /** Changes the well before the first piece, and after each lock. */
  prepare?(game: Ground): void;
}

/** The plainest mode, which the others spread. */
export const endless: Mode = {
  goal: null,
  timeLimit: null,
  race: false,
  puzzle: false,
  queueOnly: false,
  attacks: false,
  rankedBy: 'score',
};
