import type { TetrisGame } from '../../element/index.js';
import { PICKED_RULES } from './settings.js';

/** The game settings, each after those that its default may depend on. */
const NAMES = [
  'rules',
  'rows',
  'cols',
  'startLevel',
  'queue',
  'mode',
  'seed',
  'board',
  'target',
  'goal',
  'timeLimit',
  'held',
] as const;

type Name = (typeof NAMES)[number];

/** Columns that fill a box would differ between a large board and a small one. */
const USUAL_COLS = 10;

const textOf = (board: TetrisGame, name: Name): string => JSON.stringify(board[name]);

/** Whether the page leaves the rules to the player. A board, a queue or a seed describes one particular game. */
export function areRulesOpen(boards: TetrisGame[]): boolean {
  return boards.every((board) => {
    const { seed, queue, board: cells, without } = board;
    const takes = (rules: string): boolean => {
      const takeBack = board.lend({ rules });
      const isTaken = board.rules === rules;
      takeBack();
      return isTaken;
    };
    return (
      seed === null &&
      !queue &&
      cells.length === 0 &&
      !without.includes('options') &&
      PICKED_RULES.every(takes)
    );
  });
}

/** Changes whenever the next round would be another game. */
export const termsOf = (boards: TetrisGame[]): string =>
  boards.flatMap((board) => NAMES.map((name) => textOf(board, name))).join();

/**
 * Has two boards play `versus`, and lends each the game settings that the page gives only the other.
 * What it gives both stays, as a handicap. Returns a function that takes it all back.
 */
export function shareTerms(boards: TetrisGame[], rules: string | null = null): () => void {
  // Lent defaults set aside what a player has chosen for games on their own.
  const defaults = {
    ...Object.fromEntries(NAMES.map((name) => [name, null])),
    mode: 'versus',
    rules,
  };
  const loans = boards.map((board) => board.lend(defaults));
  for (const board of boards) {
    if (board.cols === 'auto') loans.push(board.lend({ cols: USUAL_COLS }, { force: true }));
  }
  for (const name of NAMES) {
    const before = boards.map((board) => textOf(board, name));
    if (before[0] === before[1]) continue;
    const values = boards.map((board) => board[name]);
    // A board whose page gives the setting keeps its own value.
    const swaps = boards.map((board, side) => board.lend({ [name]: values[1 - side] }));
    const isShared = textOf(boards[0], name) === textOf(boards[1], name);
    if (isShared) loans.push(...swaps);
    else for (const takeBack of swaps) takeBack();
  }
  return () => loans.forEach((takeBack) => takeBack());
}
