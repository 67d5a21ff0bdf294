import {
  fieldsOf,
  isBlank,
  listOf,
  text,
  trueOrFalse,
  wholeNumber,
} from '../../engine/options/parsers.js';
import { Store } from '../../kit/store.js';
import type { PastGame } from '../contract.js';

// What is kept beside a top ten. Histories and replays are spare: they give way to all other data.

/** The game's id, which its saves share. */
export type WithId<Fields> = Fields & { id: string };

export const GAMES_KEPT = 200;

const count = wholeNumber(0, Infinity);

const countOrNull = (value: unknown): number | null => (isBlank(value) ? null : count(value));
export const SCORE_FIELDS = {
  id: text,
  name: text,
  score: count,
  lines: count,
  level: count,
  duration: count,
  date: text,
};

/** Oldest first. */
export const histories = new Store(
  'history',
  listOf(
    0,
    GAMES_KEPT,
    fieldsOf<WithId<PastGame>>({
      ...SCORE_FIELDS,
      pieces: count,
      finesseFaults: count,
      keys: countOrNull,
      attack: countOrNull,
    }),
  ),
);

export const bestReplays = new Store('best-replay', fieldsOf({ id: text, replay: String }));

export const solvedPuzzles = new Store('solved', trueOrFalse);
