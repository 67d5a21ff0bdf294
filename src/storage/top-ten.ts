import { MODES } from '../engine/modes/index.js';
import { fieldsOf, listOf, text, wholeNumber } from '../engine/options/parsers.js';
import { lettersOf } from '../settings/names.js';
import { makeRoom } from './saved-games.js';
import { isOneOff, setupKey } from './setup-key.js';
import type { SetupValues } from './setup-key.js';
import { Store } from './store.js';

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

const lasting = new Store('scores', entries);
const oneOffs = new Store('one-off-scores', entries);
const names = new Store('name', text);

/** The top ten of one set-up. It reads afresh each time, since another tab may have written. */
export class TopTen {
  /** Whether the shortest time wins, not the highest score. */
  readonly byTime: boolean;
  readonly #store: Store<Entry[]>;
  readonly #key: string;
  readonly #nameKey: string;

  /** The top ten that a game with these settings enters, if it enters one. */
  static for(owner: string | null, setup: SetupValues): TopTen | undefined {
    return owner !== null && MODES[setup.mode].rankedBy ? new TopTen(owner, setup) : undefined;
  }

  constructor(owner: string, setup: SetupValues) {
    this.byTime = MODES[setup.mode].rankedBy === 'time';
    this.#store = isOneOff(setup) ? oneOffs : lasting;
    this.#key = this.#store.key(owner, setupKey(setup));
    this.#nameKey = names.key(owner);
  }

  read(): Entry[] {
    return this.#store.read(this.#key) ?? [];
  }

  /**
   * Enters a game under the last name used. A game that is finished twice, from a save or in two
   * tabs, keeps its better result. Returns whether this result has a place.
   */
  add(result: Omit<Entry, 'name' | 'date'>): boolean {
    const fresh = {
      ...result,
      name: names.read(this.#nameKey) ?? '',
      date: new Date().toISOString(),
    };
    const order = (a: Entry, b: Entry): number =>
      this.byTime ? a.duration - b.duration : b.score - a.score;
    const enter = (list: Entry[] = []): Entry[] => {
      const earlier = list.find(({ id }) => id === fresh.id);
      if (earlier && order(earlier, fresh) <= 0) return list;
      const entry = { ...fresh, name: earlier?.name || fresh.name };
      return [...list.filter((other) => other !== earlier), entry].sort(order).slice(0, PLACES);
    };
    const before = this.read();
    if (enter(before).every((entry) => before.includes(entry))) return false;
    makeRoom();
    this.#store.update(this.#key, enter);
    for (const { key } of oneOffs.list().slice(ONE_OFFS_KEPT)) oneOffs.remove(key);
    return true;
  }

  rename(id: string, typed: string): void {
    const name = lettersOf(typed.trim()).join('');
    // One small letter is as likely a late move as a name, so later games do not inherit it.
    names.write(this.#nameKey, /^[a-z]$/.test(name) ? '' : name);
    this.#store.update(this.#key, (list) =>
      list?.map((entry) => (entry.id === id ? { ...entry, name } : entry)),
    );
  }

  clear(): void {
    this.#store.remove(this.#key);
  }
}
