import { refuse } from '../engine/options/parsers.js';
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
  if (!sound.has(saved) && readSave(saved).reason) refuse('');
  return saved as string;
});

/** Keeps the newest games, and has the oldest shed their replays. Returns whether that made room. */
function shedReplays(needed: number): boolean {
  const games = shelf.list();
  for (const { key } of games.splice(GAMES_KEPT)) drop(key);
  sound = new Set(games.map(({ data }) => data));
  for (const { key, data, at } of games.reverse()) {
    if (room() >= needed) break;
    put(key, writeSave(readSave(data), false), at);
  }
  return room() >= needed;
}

/** Drops the oldest games only if shedding replays is not enough. */
export function makeRoom(needed = SMALL_ITEM): void {
  if (shedReplays(needed)) return;
  for (const { key } of shelf.list().reverse()) if (room() < needed) drop(key);
}

/** The places that an element on this page holds. */
const taken = new Set<string>();

/** Where the unfinished game of one page path and set-up is kept. */
export class GamePlace {
  readonly #owner: string;
  readonly #name: string;
  #held = false;
  /** What this element last kept. A paused game must not undo what another tab has done since. */
  #kept = '';

  constructor(owner: string, path: string, setup: SetupValues) {
    this.#owner = owner;
    this.#name = `${digest(path)}:${setupKey(setup)}`;
  }

  /** Returns the game that waits here, unless another element holds the place. */
  take(): GameState | undefined {
    const saved = shelf.read(this.#owner, this.#name);
    return saved && this.claim() ? readSave(saved) : undefined;
  }

  keep(game: GameState): void {
    let saved = writeSave(game);
    if (saved === this.#kept || !this.claim()) return;
    this.#kept = saved;
    const old = shelf.read(this.#owner, this.#name);
    const needed = (): number => saved.length - (old?.length ?? 0) + SMALL_ITEM;
    // No other game is dropped for the sake of this one's replay.
    if (!shedReplays(needed())) saved = writeSave(game, false);
    makeRoom(needed());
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

  /** Returns whether this element now holds the place. */
  claim(): boolean {
    this.#held ||= !taken.has(this.#name + this.#owner);
    taken.add(this.#name + this.#owner);
    return this.#held;
  }
}
