import type { Cell, Totals } from './events.js';
import { copyOfSetup } from './options/setup.js';
import type { Setup } from './options/setup.js';
import type { PieceType, Placement } from './pieces.js';
import { dropDistance } from './play/movement.js';
import type { GameState } from './state.js';
import { copyOfStats } from './stats.js';
import type { Stats } from './stats.js';
import { MILLISECOND, NEVER } from './time.js';

export interface Snapshot extends Totals {
  /** The options that the game was dealt with. */
  setup: Setup;
  rows: number;
  cols: number;
  /** The locked cells of each visible row, top first, in `.IJLOSTZX`. */
  board: string[];
  /** The piece being steered. */
  piece: { type: PieceType; cells: Cell[] } | null;
  /** The cells where that piece would land. */
  ghost: Cell[] | null;
  held: PieceType | null;
  /** Whether a hold would do anything just now. */
  canHold: boolean;
  next: PieceType[];
  /** Lines of garbage that wait to rise. */
  incoming: number;
  /** How many of those have waited out the rules' delay, and may rise now. */
  due: number;
  /** Lines of attack that were left after cancelling. */
  sent: number;
  /** The combo and the back-to-backs in a row that the next clear would build on. */
  combo: number;
  backToBack: number;
  stats: Stats;
}

export const comboOf = ({ rules, streak }: GameState): number =>
  rules.bonuses ? Math.max(0, streak - 1) : 0;

/** Whether time counts in this game, so that a clock is on show. */
export const showsClock = ({ mode, timeLimit }: GameState): boolean =>
  mode.race || timeLimit < NEVER;

export const dueLines = ({ incoming, time }: GameState): number =>
  incoming.reduce((sum, { lines, dueAt = 0 }) => sum + (dueAt <= time ? lines : 0), 0);

export function canHold(game: GameState): boolean {
  return game.rules.hold && !game.holdUsed && (game.held !== null || game.next.length > 0);
}

export const rowAt = (game: GameState, y: number): number => game.setup.rows - 1 - y;

/** In reading order. */
export function cellsOf(game: GameState, { shape, x, y }: Placement): Cell[] {
  return shape.cells
    .map((cell) => ({ row: rowAt(game, y + cell.y), col: x + cell.x }))
    .sort((a, b) => a.row - b.row || a.col - b.col);
}

export function totalsOf({ score, level, lines, pieces, time }: GameState): Totals {
  return { score, level, lines, pieces, duration: Math.round(time / MILLISECOND) };
}

export function snapshotOf(game: GameState): Snapshot {
  const { rows, cols } = game.setup;
  const { steered } = game;
  return {
    setup: copyOfSetup(game.setup),
    rows,
    cols,
    board: game.stack.toRows(rows),
    piece: steered && { type: steered.type, cells: cellsOf(game, steered) },
    ghost: steered && cellsOf(game, { ...steered, y: steered.y - dropDistance(game, steered) }),
    held: game.held,
    canHold: game.steered !== null && canHold(game),
    next: [...game.next],
    ...totalsOf(game),
    incoming: game.incomingLines,
    due: dueLines(game),
    sent: game.sent,
    combo: comboOf(game),
    backToBack: game.backToBack,
    stats: copyOfStats(game.stats),
  };
}
