import type { KeyMap } from '../settings/key-map.js';
import type { PauseReason } from './screen.js';

/** What the other boards that it plays with mean for one game. */
export interface Company {
  /** Focus on any of these serves this game too. */
  games: readonly HTMLElement[];
  /** Whether a person plays on another board. */
  hasPerson: boolean;
  /** This game's place among several people, in document order. Null for a lone person or a bot. */
  seat: number | null;
  /** The keys of another person at the same keyboard. */
  keys: KeyMap | undefined;
  /** Whether another board is playing or paused. */
  inProgress: boolean;
  /** Whether a person is in the middle of a game on another board. */
  isBusy: boolean;
  /** Whether another board tells its player of the game in words. */
  isSpoken: boolean;
  /** What to say when play stops because some of it is out of sight. */
  offScreen: PauseReason;
}

export const NOBODY: Company = {
  games: [],
  hasPerson: false,
  seat: null,
  keys: undefined,
  inProgress: false,
  isBusy: false,
  isSpoken: false,
  offScreen: 'offScreen',
};
