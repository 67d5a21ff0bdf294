import { MODES } from '../engine/modes.js';
import { fieldsOf, listOf, text, wholeNumber } from '../engine/options/parsers.js';
import { isOneOff, setupKey } from './setup-key.js';
import type { SetupValues } from './setup-key.js';
import { drop, Shelf } from './shelf.js';
import { makeRoom } from './unfinished.js';

export interface HighScore {
  name: string;
  score: number;
  lines: number;
  level: number;
  /** Milliseconds of play. */
  duration: number;
  /** ISO 8601. */
  date: string;
}

export interface Entry extends HighScore {
  /** The game's id, which its saves share. */
  id: string;
}

const PLACES = 10;
const ONE_OFFS_KEPT = 20;
const NAME_GRAPHEMES = 20;
/** One grapheme can hold any number of marks. */
const NAME_CODE_POINTS = 200;

const count = wholeNumber(0, Infinity);
const entries = listOf(
  0,
  PLACES,
  fieldsOf<Entry>({
    id: text,
    name: text,
    score: count,
    lines: count,
    level: count,
    duration: count,
    date: text,
  }),
);

const lasting = new Shelf('scores', entries);
const oneOffs = new Shelf('one-off-scores', entries);
const names = new Shelf('name', text);

function shorten(name: string): string {
  const head = [...name.trim()].slice(0, NAME_CODE_POINTS).join('');
  return Array.from(new Intl.Segmenter().segment(head), ({ segment }) => segment)
    .slice(0, NAME_GRAPHEMES)
    .join('');
}

/** The top ten of one set-up. It reads afresh each time, since another tab may have written. */
export class TopTen {
  /** Whether the shortest time wins, not the highest score. */
  readonly byTime: boolean;
  readonly #owner: string;
  readonly #key: string;
  readonly #shelf: Shelf<Entry[]>;

  constructor(owner: string, setup: SetupValues) {
    this.byTime = MODES[setup.mode].rankedBy === 'time';
    this.#owner = owner;
    this.#key = setupKey(setup);
    this.#shelf = isOneOff(setup) ? oneOffs : lasting;
  }

  read(): Entry[] {
    return this.#shelf.read(this.#owner, this.#key) ?? [];
  }

  /** Enters a game under the last name used. Returns whether it is new, and has a place. */
  add(result: Omit<Entry, 'name' | 'date'>): boolean {
    const before = this.read();
    if (before.some(({ id }) => id === result.id)) return false;
    const entry = {
      ...result,
      name: names.read(this.#owner) ?? '',
      date: new Date().toISOString(),
    };
    const after = [...before, entry]
      .sort((a, b) => (this.byTime ? a.duration - b.duration : b.score - a.score))
      .slice(0, PLACES);
    if (!after.includes(entry)) return false;
    makeRoom();
    this.#shelf.write(this.#owner, this.#key, after);
    for (const { key } of oneOffs.list().slice(ONE_OFFS_KEPT)) drop(key);
    return true;
  }

  rename(id: string, typed: string): void {
    const name = shorten(typed);
    names.write(this.#owner, '', name);
    this.#shelf.write(
      this.#owner,
      this.#key,
      this.read().map((entry) => (entry.id === id ? { ...entry, name } : entry)),
    );
  }

  clear(): void {
    this.#shelf.remove(this.#owner, this.#key);
  }
}
