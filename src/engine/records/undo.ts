import { HELD_ACTIONS } from '../play/held-keys.js';
import { release, setGuards, setHandling } from '../play/inputs.js';
import { publish } from '../play/loop.js';
import { announcePiece } from '../play/spawning.js';
import { takeOver } from '../state.js';
import type { GameState } from '../state.js';
import { playThrough } from './playback.js';

export const canUndo = ({ mode, pieces, tape }: GameState): boolean =>
  mode.puzzle && pieces > 0 && tape !== null;

/**
 * Goes back to when the last locked piece's turn began, by playing the game's own replay up to
 * there. So it needs no memory of its own, and the replay holds only the moves that stand.
 */
export function undo(game: GameState): boolean {
  const { setup, revision, tape, handling, guards } = game;
  if (!tape || !canUndo(game)) return false;
  const whole = { setup, revision, tape, time: game.time, end: null };
  const turn = playThrough(whole).turns[game.pieces - 1];
  if (!turn) return false; // The game is from a save that does not match its own tape.
  const earlier = { words: tape.words.slice(0, turn.index), at: turn.at };
  takeOver(game, playThrough({ ...whole, tape: earlier, time: turn.time }).game);
  game.tape = earlier;
  // The hands are where they are now, not where they were then.
  for (const action of HELD_ACTIONS) release(game, action);
  setHandling(game, handling);
  setGuards(game, guards);
  publish(game);
  announcePiece(game);
  publish(game);
  return true;
}
