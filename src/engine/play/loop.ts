import type { Piece } from '../pieces.js';
import type { GameState } from '../state.js';
import { MILLISECOND, NEVER } from '../time.js';
import type { Micros } from '../time.js';
import { fillPreviews } from './dealing.js';
import { fallInterval, nextFall, sinksAtOnce } from './gravity.js';
import { repeatShift } from './held-keys.js';
import { lockPiece } from './locking.js';
import { finish, levelAt, reportProgress } from './progress.js';
import { riseByItself } from './rising.js';
import { enter } from './spawning.js';
import { fall } from './steering.js';

function nextLevelRise(game: GameState): Micros {
  const { rules, setup, mode } = game;
  if (rules.timePerLevel === NEVER || mode.race) return NEVER;
  return (game.level - rules.level(setup.startLevel, game.lines) + 1) * rules.timePerLevel;
}

/** While a piece waits for a bot, a fall or a lock that is not yet due comes no closer. */
const unlessWaiting = ({ waitsForBot, time }: GameState, due: Micros): Micros =>
  waitsForBot && due > time ? NEVER : due;

/** The next time that anything but gravity is due. */
const nextTimer = (game: GameState): Micros =>
  Math.min(
    game.timeLimit,
    nextLevelRise(game),
    game.riseAt,
    game.enterAt,
    game.shiftAt,
    unlessWaiting(game, game.lockAt),
  );

const nextDeadline = (game: GameState): Micros =>
  game.reason ? NEVER : Math.min(nextTimer(game), unlessWaiting(game, nextFall(game)));

function passTo(game: GameState, time: Micros): void {
  if (game.waitsForBot) {
    game.fellAt += time - game.time;
    game.lockAt += time - game.time;
  }
  game.time = time;
}

const heightOfPieces = ({ falling }: GameState): number =>
  falling.reduce((sum, { y }) => sum + y, 0);

/** Gravity keeps its beat over pieces that cannot fall, but nobody need wait out each beat. */
function skipIdleBeats(game: GameState, target: Micros): void {
  const until = Math.min(target, nextTimer(game) - 1);
  if (until <= game.time || game.waitsForBot) return;
  game.time = game.fellAt = until - ((until - game.time) % fallInterval(game));
}

function applyGravity(game: GameState, steered: Piece, target: Micros): void {
  const heightAtRest = game.resting && heightOfPieces(game);
  game.fellAt = game.time;
  const isSoft = game.softDropping && game.time >= game.sinkAt;
  const hasActed = fall(
    game,
    steered,
    isSoft,
    isSoft && sinksAtOnce(game) ? game.stack.capacity : 1,
  );
  if (!hasActed && heightAtRest === heightOfPieces(game)) skipIdleBeats(game, target);
}

/** Does one thing that is due. At a tie a shift goes before a fall, so that it can tuck a piece. */
function step(game: GameState, target: Micros): void {
  const { time, steered } = game;
  if (time >= game.timeLimit) finish(game, game.goals.length > 0 ? 'time-up' : 'goal');
  else if (time >= nextLevelRise(game)) game.level = levelAt(game, game.lines);
  else if (time >= game.riseAt) riseByItself(game);
  else if (time >= game.shiftAt) repeatShift(game);
  else if (!steered) enter(game);
  else if (time >= game.lockAt) lockPiece(game, steered);
  else applyGravity(game, steered, target);
}

/** Lets the listener hear what has changed. The state is whole by now, so it may call back in. */
export function publish(game: GameState): void {
  reportProgress(game);
  if (game.changes?.length) game.listener?.(game.changes.splice(0));
}

/** Jumps from one deadline to the next, up to and including `target`. */
export function runUntil(game: GameState, target: Micros): void {
  for (let due = nextDeadline(game); due <= target; due = nextDeadline(game)) {
    passTo(game, due);
    do step(game, target);
    while (nextDeadline(game) === due);
    publish(game);
  }
  if (!game.reason && target > game.time) passTo(game, target);
}

/** Deals the previews and the first piece. */
export function begin(game: GameState): GameState {
  game.mode.prepare?.(game);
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
  // Lines that have waited long enough change the snapshot, though the loop has nothing to do.
  const ripensAt =
    (!game.reason && game.incoming.find(({ dueAt = 0 }) => dueAt > game.time)?.dueAt) || NEVER;
  return (
    Math.max(0, Math.min(nextDeadline(game), ripensAt) - game.elapsed * MILLISECOND) / MILLISECOND
  );
}
