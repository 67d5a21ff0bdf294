import { isOneOff, setupKey } from '../../element/session/setup-key.js';
import type { SetupValues } from '../../element/session/setup-key.js';
import { MODES } from '../../engine/modes/index.js';
import { isRankedByClock, meritOf } from '../../engine/modes/mode.js';
import { fieldsOf, listOf } from '../../engine/options/parsers.js';
import { askForRoom } from '../../kit/room.js';
import { Store } from '../../kit/store.js';
import type { HighScore, PastGame } from '../contract.js';
import { bestReplays, GAMES_KEPT, histories, SCORE_FIELDS, solvedPuzzles } from './history.js';
import type { WithId } from './history.js';

export type Entry = WithId<HighScore>;

const PLACES = 10;

const entries = listOf(0, PLACES, fieldsOf<Entry>(SCORE_FIELDS));

const lasting = new Store('scores', entries);
const oneOffs = new Store('one-off-scores', entries);

export const isOfRecords = (key: string | null): boolean =>
  [lasting, oneOffs, histories, solvedPuzzles].some((store) => store.covers(key));

export const hasAnyTopTen = (owner: string | null): boolean =>
  owner !== null && [lasting, oneOffs].some((store) => store.hasAnyOf(owner));

/**
 * The top ten of one set-up, with its history and its best game. It reads afresh each time, since
 * another tab may have written.
 */
export class TopTen {
  /** Its place in storage, which tells it from any other. */
  readonly key: string;
  /** Whether it goes by the clock, and not by the score. */
  readonly byTime: boolean;
  readonly setup: SetupValues;
  readonly #store: Store<Entry[]>;

  readonly #historyKey: string;
  readonly #replayKey: string;

  /** The top ten that a game with these settings enters, if it enters one. */
  static for(owner: string | null, setup: SetupValues): TopTen | undefined {
    return owner !== null && MODES[setup.mode].rankedBy ? new TopTen(owner, setup) : undefined;
  }

  constructor(owner: string, setup: SetupValues) {
    this.setup = setup;
    this.byTime = isRankedByClock(MODES[setup.mode]);
    this.#store = isOneOff(setup) ? oneOffs : lasting;
    this.key = this.#store.key(owner, setupKey(setup));

    this.#historyKey = histories.key(owner, setupKey(setup));
    this.#replayKey = bestReplays.key(owner, setupKey(setup));
  }

  read(): Entry[] {
    return this.#store.read(this.key) ?? [];
  }

  /** The last ranked games, newest first. */
  history(): WithId<PastGame>[] {
    return [...(histories.read(this.#historyKey) ?? [])].reverse();
  }

  /** The replay of the first entry, if there was room to keep it. */
  bestReplay(): string | undefined {
    const best = bestReplays.read(this.#replayKey);
    return best && best.id === this.read().at(0)?.id ? best.replay : undefined;
  }

  /** The top ten's entries and the history's, of which some are the same games. */
  games(): Entry[] {
    return [...this.read(), ...this.history()];
  }

  /** Whether the top ten is in storage, or for a game outside it the history. */
  isWritten(isPlaced: boolean): boolean {
    return isPlaced ? this.#store.isWritten(this.key) : histories.isWritten(this.#historyKey);
  }

  /** Enters a game, in the place of any with the same id. */
  add(game: WithId<PastGame>, replay: string | null): void {
    const { id, score, lines, level, duration, name, date } = game;
    const others = <Item extends Entry>(list: Item[] = []): Item[] =>
      list.filter((other) => other.id !== id);
    askForRoom();
    // Also without a place, so that storage knows that the list is in use.
    this.#store.update(this.key, (list) =>
      [...others(list), { id, score, lines, level, duration, name, date }]
        .sort(this.order)
        .slice(0, PLACES),
    );
    histories.update(this.#historyKey, (list) => [...others(list), game].slice(-GAMES_KEPT));
    if (this.read()[0].id === id) {
      bestReplays.write(this.#replayKey, replay ? { id, replay } : undefined);
    }
  }

  rename(id: string, name: string): void {
    const renamed = <Item extends Entry>(list?: Item[]): Item[] | undefined =>
      list?.map((entry) => (entry.id === id ? { ...entry, name } : entry));
    askForRoom();
    this.#store.update(this.key, renamed);
    histories.update(this.#historyKey, renamed);
  }

  clear(): void {
    this.#store.remove(this.key);
    histories.remove(this.#historyKey);
    bestReplays.remove(this.#replayKey);
  }

  /** Higher is better. */
  meritOf(entry: Entry): number {
    return meritOf(MODES[this.setup.mode], entry);
  }

  /** Better first. */
  readonly order = (a: Entry, b: Entry): number => this.meritOf(b) - this.meritOf(a);
}
