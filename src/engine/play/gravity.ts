import type { GameState } from '../state.js';
import { NEVER } from '../time.js';
import type { Micros } from '../time.js';

/** Whether an instant soft drop is held. After a lock it waits until `sinkAt`. */
export function sinksAtOnce(game: GameState): boolean {
  return (
    game.softDropping && game.handling.softDropFactor === 'instant' && !game.rules.fixedHandling
  );
}

export const plainInterval = ({ mode, rules, level }: GameState): Micros =>
  mode.waits ? NEVER : rules.gravity(level);

/** The time from one row to the next, with any soft drop. */
export function fallInterval(game: GameState): Micros {
  const { rules, mode } = game;
  if (!game.softDropping) return plainInterval(game);
  const gravity = rules.gravity(mode.waits ? 1 : game.level);
  if (rules.fixedHandling) return Math.min(gravity, rules.fixedHandling.softDrop);
  const factor = game.handling.softDropFactor;
  // An instant drop has sunk already. Hurrying the step that locks it would top the game out.
  return factor === 'instant' ? gravity : Math.max(1, Math.round(gravity / factor));
}

export function nextFall(game: GameState): Micros {
  if (!game.steered) return NEVER;
  if (game.resting && game.rules.lockDelay !== null && game.falling.length === 1) return NEVER;
  if (game.rules.consoleSoftDrop && game.softDropping && game.fellAt < game.sinkAt) {
    return Math.max(game.time, Math.min(game.sinkAt, game.fellAt + plainInterval(game)));
  }
  const hangs = game.pieces === 0 && !game.wasSoftDropped && !game.softDropping;
  const byGravity = Math.max(game.fellAt + fallInterval(game), hangs ? game.rules.firstWait : 0);
  const isSinking = !game.resting && sinksAtOnce(game);
  return Math.max(game.time, isSinking ? Math.min(game.sinkAt, byGravity) : byGravity);
}
