import type { GameState } from '../state.js';
import { seal } from './envelope.js';
import { MAX_RECORD_LENGTH, MAX_REPLAY_TIME, writeTape } from './tape.js';

/** Rises when a change to the rules would make an old replay play out differently. */
export const RULES_REVISION = 1;

/** Null once the game has outgrown a replay. */
export function writeReplay({ tape, setup, time, reason }: GameState): string | null {
  if (!tape || time > MAX_REPLAY_TIME) return null;
  const end = reason === 'stopped' || reason === 'won' ? reason : null;
  const replay = seal('replay', { revision: RULES_REVISION, setup, time, end }, writeTape(tape));
  return replay.length > MAX_RECORD_LENGTH ? null : replay;
}
