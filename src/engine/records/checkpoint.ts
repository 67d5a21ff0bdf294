import { copyOfState } from '../state.js';
import type { GameState } from '../state.js';

/** Undo plays at most about this many pieces again. */
const SPACING = 25;

/** Call just before an input goes on the tape. Each checkpoint's state has the one before it. */
export function keepCheckpoint(game: GameState): void {
  const { mode, tape, pieces, checkpoint } = game;
  if (!mode.puzzle || !tape || pieces < (checkpoint?.state.pieces ?? 0) + SPACING) return;
  const state = copyOfState({ ...game, tape: null, undone: null });
  game.checkpoint = { state, index: tape.words.length, at: tape.at };
}
