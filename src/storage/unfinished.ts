import { readSave, writeSave } from '../engine/records/save.js';
import type { GameState } from '../engine/state.js';
import { digest, setupKey } from './setup-key.js';
import type { SetupValues } from './setup-key.js';
import { drop, put, room, Shelf } from './shelf.js';

const GAMES_KEPT = 20;
/** Enough for any top ten or set of options. */
const SMALL_ITEM = 10_000;

/** Saves known to load. Every write looks at all of them, and checking one takes milliseconds. */
let sound = new Set<unknown>();

const shelf = new Shelf('game', (saved) => {
  if (!sound.has(saved)) readSave(saved);
  return saved as string;
});

/** Keeps the newest games. To fit, the oldest shed their replays, and only then are dropped. */
export function makeRoom(needed = SMALL_ITEM): void {
  const games = shelf.list();
  for (const { key } of games.splice(GAMES_KEPT)) drop(key);
  sound = new Set(games.map(({ data }) => data));
  games.reverse();
  for (const { key, data, at } of games) {
    if (room() >= needed) return;
    put(key, writeSave(readSave(data), false), at);
  }
  for (const { key } of games) if (room() < needed) drop(key);
}

/** The places that an element on this page holds. */
const taken = new Set<string>();

/** Where the unfinished game of one page path and set-up is kept. */
export class GamePlace {
  readonly #owner: string;
  readonly #name: string;
  #held = false;

  constructor(owner: string, path: string, setup: SetupValues) {
    this.#owner = owner;
    this.#name = `${digest(path)}:${setupKey(setup)}`;
  }

  /** Returns the game that waits here, unless another element holds the place. */
  take(): GameState | undefined {
    const saved = shelf.read(this.#owner, this.#name);
    return saved && this.#claim() ? readSave(saved) : undefined;
  }

  keep(game: GameState): void {
    if (!this.#claim()) return;
    const saved = writeSave(game);
    const old = shelf.read(this.#owner, this.#name);
    if (saved === old) return;
    makeRoom(saved.length - (old?.length ?? 0) + SMALL_ITEM);
    sound.add(saved);
    shelf.write(this.#owner, this.#name, saved);
    if (!old) makeRoom(0);
  }

  /** Forgets a game. Another tab's, kept here since, stays. */
  clear(id: string): void {
    const saved = shelf.read(this.#owner, this.#name);
    if (saved && readSave(saved).id === id) shelf.remove(this.#owner, this.#name);
  }

  leave(): void {
    if (this.#held) taken.delete(this.#name + this.#owner);
    this.#held = false;
  }

  #claim(): boolean {
    this.#held ||= !taken.has(this.#name + this.#owner);
    taken.add(this.#name + this.#owner);
    return this.#held;
  }
}
