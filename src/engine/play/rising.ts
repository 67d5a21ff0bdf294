import { dealGreyRow } from '../modes/grey-rows.js';
import type { Piece } from '../pieces.js';
import type { GameState } from '../state.js';
import { NEVER } from '../time.js';
import { fits, settle } from './movement.js';
import { finish } from './progress.js';

/** Brings up a row under the falling pieces. One that rests on the stack, or is in its way, rides up with it. */
export function riseByItself(game: GameState): void {
  const { falling, steered, stack } = game;
  const hasRoom = (piece: Piece): boolean => fits(game, piece, piece.shape, piece.x, piece.y);
  if (!falling.every(hasRoom) || !dealGreyRow(game)) return finish(game, 'top-out');
  game.riseAt += game.mode.riseAfter?.(game.greyDealt) ?? NEVER;
  game.changes?.push({ type: 'rise', detail: 1 });

  if ((steered && game.resting) || !falling.every(hasRoom)) {
    for (const piece of falling) piece.y++;
    game.lowest = Math.min(game.lowest + 1, stack.capacity);
    if (!falling.every(hasRoom)) return finish(game, 'top-out');
  }
  const isResting =
    steered !== null && !fits(game, steered, steered.shape, steered.x, steered.y - 1);
  if (steered && isResting !== game.resting) settle(game, steered, 'slide', false);
}
