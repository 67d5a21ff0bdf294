import type { Move as Action } from '../../engine/actions.js';

/** What a player cannot do with their keys and handling. */
export interface Limits {
  /** The actions that they have no key for. */
  lacks: readonly Action[];
  /** Their soft drop is instant, and so cannot stop in the air. */
  sinksAtOnce: boolean;
}

export const NO_LIMITS: Limits = { lacks: [], sinksAtOnce: false };
