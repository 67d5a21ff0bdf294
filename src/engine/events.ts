import type { Action } from './actions.js';
import type { Press } from './finesse.js';
import type { PieceType, Spin } from './pieces.js';
import type { Stats } from './stats.js';

/** Row 0 is the top visible row, and the rows above it are negative. */
export interface Cell {
  row: number;
  col: number;
}

export type EndReason = 'top-out' | 'goal' | 'time-up' | 'out-of-pieces' | 'won' | 'stopped';

export interface Totals {
  score: number;
  level: number;
  lines: number;
  /** Pieces locked. */
  pieces: number;
  /** Milliseconds of play. */
  duration: number;
}

/** The `detail` of each game event. */
export interface GameEvents {
  'score-change': { score: number; previous: number; delta: number };
  'level-change': { level: number; previous: number };
  'game-over': Totals & { reason: EndReason; replay: string | null; stats: Stats };
  'piece-spawn': { type: PieceType; next: PieceType[]; held: PieceType | null };
  'piece-move': { type: PieceType; cells: Cell[]; action: Action | 'gravity' };
  'piece-lock': { type: PieceType; cells: Cell[]; spin: Spin; fewest: Press[] | null };
  'line-clear': {
    count: number;
    rows: number[];
    lines: number;
    spin: Spin;
    combo: number;
    backToBack: boolean;
    perfect: boolean;
  };
  'garbage-send': { lines: number };
}

/** Turns a map of details into a union that a `switch` on `type` can narrow. */
export type Tagged<Details> = {
  [Type in keyof Details]: { type: Type; detail: Details[Type] };
}[keyof Details];

/** News that only the element hears. */
interface PrivateNews {
  /** An action, or its repeat, did something. */
  action: Action;
  /** This many lines of garbage have joined those that wait. */
  garbage: number;
  /** This many have come up. */
  rise: number;
  /** The piece that is about to lock was dropped this many rows. */
  'hard-drop': number;
  /** The cells of the rows about to be cleared, top first, and whether those stay for a moment. */
  'rows-full': { letters: string[]; linger: boolean };
}

export type Change = Tagged<GameEvents & PrivateNews>;

const PRIVATE: Record<keyof PrivateNews, true> = {
  action: true,
  garbage: true,
  rise: true,
  'hard-drop': true,
  'rows-full': true,
};

export const isPrivate = (change: { type: string }): change is Tagged<PrivateNews> =>
  change.type in PRIVATE;
