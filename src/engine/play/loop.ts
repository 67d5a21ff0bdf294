import type { GameState } from '../state.js';
import { MILLISECOND, NEVER } from '../time.js';
import type { Micros } from '../time.js';
import { fillPreviews } from './dealing.js';
import { nextFall, sinksAtOnce } from './gravity.js';
import { repeatShift } from './held-keys.js';
import { lockPiece } from './locking.js';
import { finish, levelAt, reportProgress } from './progress.js';
import { enter } from './spawning.js';
import { fall } from './steering.js';

function nextLevelRise(game: GameState): Micros {
  const { rules, setup, mode } = game;
  if (rules.timePerLevel === NEVER || mode.race) return NEVER;
  return (game.level - rules.level(setup.startLevel, game.lines) + 1) * rules.timePerLevel;
}

function nextDeadline(game: GameState): Micros {
  if (game.reason) return NEVER;
  return Math.min(
    game.mode.timeLimit,
    nextLevelRise(game),
    game.enterAt,
    game.shiftAt,
    game.lockAt,
    nextFall(game),
  );
}

/** Does one thing that is due. At a tie a shift goes before a fall, so that it can tuck a piece. */
function step(game: GameState): void {
  const { time, steered } = game;
  if (time >= game.mode.timeLimit) finish(game, 'goal');
  else if (time >= nextLevelRise(game)) game.level = levelAt(game, game.lines);
  else if (time >= game.shiftAt) repeatShift(game);
  else if (!steered) enter(game);
  else if (time >= game.lockAt) lockPiece(game, steered);
  else {
    game.fellAt = time;
    fall(game, steered, game.softDropping, sinksAtOnce(game) ? game.stack.capacity : 1);
  }
}

/** Lets the listener hear what has changed. The state is whole by now, so it may call back in. */
export function publish(game: GameState): void {
  reportProgress(game);
  if (game.changes?.length) game.listener?.(game.changes.splice(0));
}

/** Jumps from one deadline to the next, up to and including `target`. */
export function runUntil(game: GameState, target: Micros): void {
  for (let due = nextDeadline(game); due <= target; due = nextDeadline(game)) {
    game.time = due;
    do step(game);
    while (nextDeadline(game) === due);
    publish(game);
  }
  if (!game.reason && target > game.time) game.time = target;
}

/** Deals the previews and the first piece. */
export function begin(game: GameState): GameState {
  fillPreviews(game);
  runUntil(game, 0);
  return game;
}

export function advance(game: GameState, ms: number): void {
  if (game.reason) return;
  // Rounding the running total, never a slice, makes the slicing irrelevant.
  game.elapsed += ms;
  runUntil(game, Math.round(game.elapsed * MILLISECOND));
}

/** Milliseconds until the game next changes by itself. */
export function wakeIn(game: GameState): number {
  return Math.max(0, nextDeadline(game) - game.elapsed * MILLISECOND) / MILLISECOND;
}
