import { HELD_ACTIONS } from '../play/held-keys.js';
import { release, setGuards, setHandling } from '../play/inputs.js';
import { begin, publish } from '../play/loop.js';
import { announcePiece } from '../play/spawning.js';
import { copyOfState, takeOver } from '../state.js';
import type { GameState, Guards, Undone } from '../state.js';
import type { Handling } from '../options/setup.js';
import { Playback } from './playback.js';
import type { Place } from './playback.js';

// Both play the game's own tape again, from a checkpoint. So the replay holds only the moves that stand.

/** Turns that an undo may have to pass over, where they are less than a millisecond apart. */
const LOOK_BACK = 20;

export const canUndo = ({ mode, pieces, holdUsed, tape }: GameState): boolean =>
  mode.puzzle && (pieces > 0 || holdUsed) && tape !== null;

export const canRedo = ({ undone, pieces, reason }: GameState): boolean =>
  undone !== null && undone.pieces > pieces && reason === null;

/** Plays a tape up to a place, from before the turn that has this many locks behind it. It is taped afresh. */
function playAgain(game: GameState, { tape }: Undone, pieces: number, end: Place): Playback {
  let { checkpoint } = game;
  while (checkpoint && checkpoint.state.pieces >= pieces) ({ checkpoint } = checkpoint.state);
  const { setup, revision } = game;
  const earlier = { words: tape.words.slice(0, end.index), at: end.at };
  const playback = new Playback({ setup, revision, tape: earlier, time: end.time, end: null });
  const { index = 0, at = 0 } = checkpoint ?? {};
  if (checkpoint) takeOver(playback.game, { ...copyOfState(checkpoint.state), checkpoint });
  playback.game.tape = { words: tape.words.slice(0, index), at };
  playback.goTo({ index, at });
  if (!checkpoint) begin(playback.game);
  playback.advance(Infinity);
  return playback;
}

const endOf = ({ tape, time }: Undone): Place => ({ index: tape.words.length, at: tape.at, time });

/** Lets go of the keys that were held back then, and keeps the handling that is in force now. */
function resumeWith(
  game: GameState,
  { handling, guards }: { handling: Handling; guards: Guards },
): void {
  for (const action of HELD_ACTIONS) release(game, action);
  setHandling(game, handling);
  setGuards(game, guards);
}

/** Goes back to before the hold of this turn or, if there was none, to when the last locked piece came. */
export function undo(game: GameState): boolean {
  const { tape, time, pieces, holdUsed } = game;
  if (!tape || !canUndo(game)) return false;
  const whole = { tape, time, pieces };
  const { turns, game: again } = playAgain(game, whole, pieces - LOOK_BACK, endOf(whole));
  // A hold stays used from its piece's lock until the next turn.
  const isHoldAlone = holdUsed && pieces in turns;
  for (let wanted = isHoldAlone ? pieces : pieces - 1; ; wanted--) {
    // The game may be from a save that does not match its own tape.
    if (!turns[wanted] || !again.tape) return false;
    const earlier = playAgain(game, whole, wanted, turns[wanted]).game;
    resumeWith(earlier, game);
    // A key can be let go only at a whole millisecond. A very fast soft drop may lock again by then.
    if (earlier.pieces >= pieces && !isHoldAlone) continue;
    takeOver(game, { ...earlier, undone: game.undone ?? { ...whole, tape: again.tape } });
    break;
  }
  publish(game);
  announcePiece(game);
  publish(game);
  return true;
}

/** Plays again the piece that was last taken back. Listeners hear of its lock as they did then. */
export function redo(game: GameState): boolean {
  const { undone, pieces, setup, revision, listener } = game;
  if (!undone || !canRedo(game)) return false;
  const hands = { handling: game.handling, guards: game.guards };
  const { turns } = playAgain(game, undone, pieces, endOf(undone));
  takeOver(game, playAgain(game, undone, pieces, turns[pieces]).game);
  const next = turns[pieces + 1] ?? endOf(undone);
  const tape = { words: undone.tape.words.slice(0, next.index), at: next.at };
  const playback = new Playback({ setup, revision, tape, time: next.time, end: null }, game);
  game.listener = null;
  playback.goTo(turns[pieces]);
  playback.advance(Infinity);
  resumeWith(game, hands);
  Object.assign(game, { listener, undone, movedBy: null });
  game.changes &&= game.changes.filter(({ type }) => type !== 'action');
  publish(game);
  return true;
}
