import type { Move } from '../../engine/actions.js';
import { perform } from '../../engine/play/inputs.js';
import { canHold } from '../../engine/snapshot.js';
import type { GameState } from '../../engine/state.js';

const TURNS: Move[] = ['rotateRight', 'rotateLeft', 'rotate180'];

export const canActInitially = (action: string): action is Move =>
  action === 'hold' || TURNS.includes(action as Move);

/** The turn and hold keys that are down, and that act again on each new piece. */
export class InitialActions {
  readonly #down = new Set<Move>();

  keyDown(action: Move): void {
    if (canActInitially(action)) this.#down.add(action);
  }

  keyUp(action: Move): void {
    this.#down.delete(action);
  }

  /** A hold comes first. The piece that it brings is a new one too, and gets the turn. */
  actOn(game: GameState): void {
    const turn = [...this.#down].filter((action) => action !== 'hold').at(-1);
    const action = this.#down.has('hold') && canHold(game) ? 'hold' : turn;
    if (action && game.steered) perform(game, action);
  }
}
