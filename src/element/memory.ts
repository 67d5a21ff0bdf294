import { MODES } from '../engine/modes.js';
import { totalsOf } from '../engine/snapshot.js';
import type { GameState } from '../engine/state.js';
import type { Choices, Settings } from '../settings/settings.js';
import { mergeChoices, readChoices } from '../storage/options.js';
import type { SetupValues } from '../storage/setup-key.js';
import { TopTen } from '../storage/top-ten.js';
import type { Entry } from '../storage/top-ten.js';
import { GamePlace } from '../storage/unfinished.js';
import type { Session } from './session.js';
import type { Shared } from './setup.js';

const SAVE_INTERVAL = 5000;

/** Decides what of one element's play is stored, and when. */
export class Memory {
  /** The top ten of the game on screen. */
  entries: Entry[] = [];
  /** The id of the entry that the last game made. */
  newEntry: string | undefined;
  topTen: TopTen | undefined;
  readonly #element: HTMLElement;
  readonly #settings: Settings;
  readonly #session: Session;
  readonly #shared: () => Shared;
  /** The name that data is filed under, or null to keep nothing. */
  #owner: string | null = null;
  #place: GamePlace | undefined;
  /** The game that belongs in the place. */
  #game: GameState | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement, settings: Settings, session: Session, shared: () => Shared) {
    this.#element = element;
    this.#settings = settings;
    this.#session = session;
    this.#shared = shared;
  }

  get owner(): string | null {
    return this.#owner;
  }

  /** Follows the storage settings, and loads the options that are filed there. */
  open(): void {
    const { noStorage, storageKey } = this.#settings.values;
    const owner = noStorage ? null : (storageKey ?? this.#element.id);
    if (owner === this.#owner) return;
    this.#owner = owner;
    if (owner === null) this.leave();
    this.#settings.choices = owner === null ? {} : readChoices(owner);
  }

  saveChoices(before: Choices): void {
    if (this.#owner !== null) mergeChoices(this.#owner, before, this.#settings.choices);
  }

  /** The top ten that the next game would enter. */
  get nextTopTen(): TopTen | undefined {
    return this.#topTenFor(this.#nextSetup);
  }

  /** The unfinished game of the settings in force, if one waits. */
  takeUnfinished(): GameState | undefined {
    this.leave();
    this.#place = this.#placeFor(this.#settings.values);
    return this.#place?.take();
  }

  /** Turns to a game that is about to come on screen. A linked one is ranked, but not saved. */
  follow(game: GameState, { ranked, saved }: { ranked: boolean; saved: boolean }): void {
    const { cols, seed } = this.#nextSetup;
    const setup = { ...game.setup, seed, cols: cols === 'auto' ? cols : game.setup.cols };
    this.leave();
    this.#game = game;
    this.#place = saved ? this.#placeFor(setup) : undefined;
    this.topTen = ranked ? this.#topTenFor(setup) : undefined;
    this.newEntry = undefined;
    this.refresh();
  }

  /** Takes the place of a game that was loaded, so that no other element restores it. */
  hold(): void {
    if (this.#element.isConnected) this.#place?.claim();
  }

  refresh(): void {
    this.entries = this.topTen?.read() ?? [];
  }

  /** Saves at once if the game has paused, and otherwise soon. */
  keepUp(): void {
    if (!this.#place || !this.#session.touched) return;
    if (this.#session.status === 'playing') {
      this.#timer ??= setTimeout(() => this.#save(), SAVE_INTERVAL);
    } else this.#save();
  }

  /** The game is over, or the player has given it up for a new one. */
  forget(): void {
    if (this.#game) this.#place?.clear(this.#game.id);
    this.#game = undefined;
    this.leave();
  }

  rank(game: GameState): void {
    const { score, lines, level, duration } = totalsOf(game);
    const counts = this.topTen?.byTime ? game.reason === 'goal' : score > 0;
    // A game that started by itself, and that nobody touched, is nobody's result.
    if (
      counts &&
      this.#session.touched &&
      this.#owner !== null &&
      this.topTen?.add({ id: game.id, score, lines, level, duration })
    ) {
      this.newEntry = game.id;
    }
    this.refresh();
  }

  rename(name: string): void {
    if (this.newEntry) this.topTen?.rename(this.newEntry, name);
    this.refresh();
  }

  /** Saves what is unsaved, and frees the place for another element. */
  leave(): void {
    if (this.#timer !== undefined) this.#save();
    this.#place?.leave();
  }

  /** The settings in force, with what a partner adds to them. */
  get #nextSetup(): SetupValues {
    return { ...this.#settings.values, ...this.#shared() };
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#game && !this.#game.reason && this.#owner !== null) this.#place?.keep(this.#game);
    // An element that is off the page must not keep its successor from the game.
    if (!this.#element.isConnected) this.#place?.leave();
  }

  #topTenFor(setup: SetupValues): TopTen | undefined {
    if (this.#owner === null || !MODES[setup.mode].rankedBy) return undefined;
    return new TopTen(this.#owner, setup);
  }

  #placeFor(setup: SetupValues): GamePlace | undefined {
    if (this.#owner === null || MODES[setup.mode].puzzle) return undefined;
    return new GamePlace(this.#owner, this.#element.ownerDocument.location?.pathname ?? '', setup);
  }
}
