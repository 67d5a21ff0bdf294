import type { Move } from '../actions.js';
import type { Piece } from '../pieces.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { GameState } from '../state.js';
import { lockPiece } from './locking.js';
import { lower, retryShift, settle, shift, turn } from './movement.js';
import { finish, hasMetGoal } from './progress.js';
import { follow, hold } from './spawning.js';

export function allows(rules: RuleSet, action: string): boolean {
  if (action === 'hold') return rules.hold;
  if (action === 'hardDrop') return rules.hardDrop;
  return action !== 'rotate180' || rules.halfTurns;
}

export function locksWhenBlocked({ rules, mode }: GameState): boolean {
  // Nothing else could lock a piece that waits, where there is no hard drop.
  return rules.lockDelay === null || (mode.waits && !rules.hardDrop);
}

/** One step of gravity or soft drop, for every falling piece. */
export function fall(game: GameState, piece: Piece, soft: boolean, rows = 1): boolean {
  const { dropPoints } = game.rules;
  const distance = lower(game, piece, rows);
  const isDeferred = game.rules.consoleQuirks;
  if (isDeferred) game.pushed = soft ? game.pushed + distance : 0;
  for (let index = 1; index < game.falling.length; index++) {
    lower(game, game.falling[index], Math.max(1, distance));
  }
  if (distance > 0) {
    game.fellAt = game.time;
    if (!isDeferred) {
      game.score += distance * (soft ? dropPoints.soft : dropPoints.gravity * game.level);
    }
    settle(game, piece, 'slide', false);
    retryShift(game);
    game.movedBy = soft ? 'softDrop' : 'gravity';
    game.wasSoftDropped ||= soft;
    if (hasMetGoal(game)) finish(game, 'goal');
    else follow(game);
    return true;
  }
  if (locksWhenBlocked(game)) lockPiece(game, piece);
  return game.steered !== piece;
}

function hardDrop(game: GameState, piece: Piece): boolean {
  const distance = lower(game, piece, game.stack.capacity);
  if (distance > 0) game.lastMove = 'slide';
  game.pushed = 0;
  game.score += distance * game.rules.dropPoints.hard;
  game.changes?.push({ type: 'hard-drop', detail: distance });
  lockPiece(game, piece);
  return true;
}

/** One step of an action. Returns whether it did anything. */
export function steer(game: GameState, action: Move): boolean {
  const piece = game.steered;
  if (!piece || !allows(game.rules, action)) return false;
  switch (action) {
    case 'left':
      return shift(game, -1);
    case 'right':
      return shift(game, 1);
    case 'softDrop':
      return fall(game, piece, true);
    case 'hardDrop':
      return hardDrop(game, piece);
    case 'rotateRight':
      return turn(game, piece, 1);
    case 'rotate180':
      return turn(game, piece, 2);
    case 'rotateLeft':
      return turn(game, piece, 3);
    case 'hold':
      return hold(game, piece);
  }
}
