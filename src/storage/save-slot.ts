import { newSeed } from '../engine/random.js';
import { readSave, writeSave } from '../engine/records/save.js';
import type { GameState } from '../engine/state.js';
import {
  makeRoom,
  momentOf,
  savedGames,
  shedReplays,
  SMALL_ITEM,
  storedMoment,
  storeGame,
} from './saved-games.js';
import { digest, setupKey } from './setup-key.js';
import type { SetupValues } from './setup-key.js';
import { PREFIX } from './store.js';

/** The start of the keys of all games that are played on one page path with one set-up. */
export const placeFor = (owner: string, path: string, setup: SetupValues): string =>
  savedGames.key(owner, `${digest(path)}:${setupKey(setup)}`);

/** The keys of the games that an element on this page shows. */
const claimed = new Set<string>();

const TAB_KEY = `${PREFIX}tab`;

/** The keys of the games that were played in this tab, oldest first. */
function playedInTab(): string[] {
  try {
    return sessionStorage.getItem(TAB_KEY)?.split('\n') ?? [];
  } catch {
    return [];
  }
}

function notePlayedInTab(key: string, isPlayed: boolean): void {
  const keys = playedInTab();
  if (keys.includes(key) === isPlayed) return;
  const others = keys.filter((other) => other !== key && storedMoment(other));
  try {
    sessionStorage.setItem(TAB_KEY, [...others, ...(isPlayed ? [key] : [])].join('\n'));
  } catch {
    // After a reload the tab then gets the newest game, whichever tab played it.
  }
}

/** Where one unfinished game is kept. Each game has its own key, so none overwrites another. */
export class SaveSlot {
  readonly place: string;
  #key: string;
  /** What this slot last read or wrote. Anything else under its key is another tab's progress. */
  #saved = '';
  #moment = '';
  #wasPlayedHere = false;

  constructor(place: string, key = `${place}#${newSeed()}`) {
    this.place = place;
    this.#key = key;
  }

  /**
   * The first suitable game that no element shows: this tab's own, or else the newest.
   * `formerPlace` is the key that version 1 gave a game, which the player's options were part of.
   */
  static find(
    place: string,
    formerPlace: string,
    suits: (game: GameState) => boolean,
  ): [SaveSlot, GameState] | undefined {
    const stored = savedGames.list(`${place}#`).map(({ key }) => key);
    const own = playedInTab().filter((key) => stored.includes(key));
    for (const key of [...own, ...stored, formerPlace, place]) {
      const saved = claimed.has(key) ? undefined : savedGames.read(key);
      const game = saved === undefined ? undefined : readSave(saved);
      if (!game || !suits(game)) continue;
      const slot = new SaveSlot(place, key);
      slot.#saved = writeSave(game);
      slot.#moment = momentOf(game);
      slot.#wasPlayedHere = own.includes(key);
      return [slot, game];
    }
    return undefined;
  }

  /** Keeps other elements on this page from restoring the game. */
  claim(game: GameState): void {
    // Left under its version 1 key, the game would be hidden by the player's next change of options.
    if (!this.#key.startsWith(this.place)) {
      this.forget();
      this.#key = `${this.place}#${newSeed()}`;
      this.keep(game);
    }
    claimed.add(this.#key);
  }

  /** Whether this tab has played the game, if only before a reload. */
  get isOwn(): boolean {
    return this.#wasPlayedHere;
  }

  release(): void {
    claimed.delete(this.#key);
  }

  /** Writes a game that has changed, or that another tab has removed. */
  keep(game: GameState): void {
    const whole = writeSave(game);
    const stored = storedMoment(this.#key);
    if (stored !== undefined && whole === this.#saved) return;
    if (stored !== undefined && stored !== this.#moment) {
      // Two tabs have each played on from the same save. Both games are kept.
      this.forget();
      this.#key = `${this.place}#${newSeed()}`;
    }
    const oldLength = savedGames.read(this.#key)?.length ?? 0;
    const needed = (saved: string): number => saved.length - oldLength + SMALL_ITEM;
    // No other game is dropped for the sake of this one's replay.
    const saved = shedReplays(needed(whole)) ? whole : writeSave(game, false);
    makeRoom(needed(saved));
    storeGame(this.#key, game, saved);
    if (oldLength === 0) makeRoom(0);
    this.#saved = whole;
    this.#moment = momentOf(game);
    claimed.add(this.#key);
    notePlayedInTab(this.#key, true);
  }

  /** Removes the game, unless another tab has played on from it. */
  forget(): void {
    if (storedMoment(this.#key) === this.#moment) savedGames.remove(this.#key);
    notePlayedInTab(this.#key, false);
    this.release();
  }
}
