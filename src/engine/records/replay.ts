import type { GameState } from '../state.js';
import { seal } from './envelope.js';
import { MAX_RECORD_LENGTH, MAX_REPLAY_TIME, writeTape } from './tape.js';

/** Null once the game has outgrown a replay. */
export function writeReplay({ tape, setup, time, reason, revision }: GameState): string | null {
  if (!tape || time > MAX_REPLAY_TIME) return null;
  const end = reason === 'stopped' || reason === 'won' ? reason : null;
  const replay = seal('replay', { revision, setup, time, end }, writeTape(tape));
  return replay.length > MAX_RECORD_LENGTH ? null : replay;
}
