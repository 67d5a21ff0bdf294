import type { Stack } from '../stack.js';
import { raised, withoutRows } from '../target.js';
import type { Target } from '../target.js';

// Rows leave the stack and come up under it only through here, so that a target moves with them.

type Well = { stack: Stack; target: Target | null };

/** `rows` has the highest first. */
export function removeRows(game: Well, rows: readonly number[]): void {
  game.stack.remove(rows);
  game.target &&= withoutRows(game.target, rows);
}

/** Returns false if the grey row would push cells out of the top. */
export function raiseRow(game: Well, gap: number): boolean {
  if (!game.stack.raise(gap)) return false;
  game.target &&= raised(game.target);
  return true;
}
