import type { GameState } from '../state.js';
import { MILLISECOND } from '../time.js';
import type { Micros } from '../time.js';

/** The rules' own, or else the player's. */
export function delayOf({ rules, handling }: GameState, name: 'das' | 'arr'): Micros {
  return rules.fixedHandling?.[name] ?? handling[name] * MILLISECOND;
}
