import type { PieceType, RotationSystem, Spin } from '../pieces.js';
import type { Randomizer } from '../randomizers.js';
import type { Kicks } from '../super-rotation.js';
import type { Micros } from '../time.js';

export const SPIN_RULES = ['none', 't', 'all-mini'] as const;

/** What one lock cleared. */
export interface Clear {
  type: PieceType;
  /** Rows cleared. */
  count: number;
  /** How many of them held a grey cell. */
  greyRows: number;
  spin: Spin;
  combo: number;
  backToBack: boolean;
  /** The back-to-backs in a row, with this one. */
  chain: number;
  perfect: boolean;
}

/** All that one lock did. */
export interface Lock extends Clear {
  /** The lowest and highest row of the piece, from the floor. */
  bottom: number;
  top: number;
  /** The row of the piece's origin, which in `classic` is its pivot. */
  origin: number;
  /** The stack's height without the rows cleared. */
  height: number;
  /** The lines that it set free by breaking a charged chain. */
  surge: number;
  /** The game's lines and level before this lock. */
  lines: number;
  level: number;
}

/** Everything that the game loop asks. Times are in microseconds, unless they say otherwise. */
export interface RuleSet {
  rows: number;
  cols: number;
  previews: number;
  ghost: boolean;
  hold: boolean;
  hardDrop: boolean;
  rotation: RotationSystem;
  kicks: Kicks;
  halfTurns: boolean;
  /** Combos and back-to-back. */
  bonuses: boolean;
  /** With `all-mini`, any piece that turns into a place where it cannot move is a mini. */
  spins: (typeof SPIN_RULES)[number];
  attack: 'modern' | 'league';
  /** Milliseconds before incoming lines may rise. */
  garbageDelay: number;
  /** The most lines that rise at one lock. */
  garbageCap: number;
  /** The per cent chance that the gap moves from one line of an attack to the next. */
  garbageMess: number;
  randomizer: Randomizer;
  /** Cell letters to paint pieces with at random, or empty for each piece's own colour. */
  paints: string;

  firstLevel: number;
  linesPerLevel: number;
  timePerLevel: Micros;
  level: (this: RuleSet, startLevel: number, lines: number) => number;
  /** The time to fall one row. */
  gravity: (level: number) => Micros;
  /** With null, a piece locks when a gravity or soft-drop step is blocked. */
  lockDelay: Micros | null;
  /** Handling that replaces the player's, with wall charge and one soft drop a press. */
  fixedHandling: { das: Micros; arr: Micros; softDrop: Micros } | null;
  /**
   * Four ways of the console: its shift counter, no shift during a soft drop, points only for the
   * soft drop that locks, and a game that ends only when an overlapping piece locks.
   */
  consoleQuirks: boolean;
  /**
   * The console's soft drop: it needs a piece and no direction down, a direction ends it, and its
   * first step waits as long as the later ones.
   */
  consoleSoftDrop: boolean;
  /** How long the first piece hangs, unless it is soft-dropped. */
  firstWait: Micros;

  /** How many rows a new piece drops at once, on its way into view. */
  entryDrop: number;
  /** The wait between a lock and the next piece. */
  entryDelay(lock: Lock): Micros;
  /** Whether full rows stay in the well during that wait. */
  rowsLinger: boolean;
  /** Rows that a piece falls before the next one follows it in. */
  followAfter: number;
  topsOut(lock: Lock, rows: number): boolean;

  /** The points for 1 to 4 lines, before any multiplier of the rule set's. */
  lineScores: readonly number[];
  /** `levelAt` gives the level at a total of lines. */
  score(lock: Lock, levelAt: (lines: number) => number): number;
  /** Points a row. Those for gravity are multiplied by the level. */
  dropPoints: { gravity: number; soft: number; hard: number };
}

/** Looks a level up in a table whose last entry repeats. */
export function byLevel(table: readonly number[], firstLevel: number): (level: number) => number {
  return (level) => table[Math.max(0, Math.min(level - firstLevel, table.length - 1))];
}
