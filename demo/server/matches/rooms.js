import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../http/refusal.js';
import { createClock } from './clock.js';
import { judge } from './judge.js';
import { Room } from './room.js';

/** @import { Limits } from '../limits.js' */
/** @import { Verifier } from '../verifier/verifier.js' */
/** @import { Surroundings, Terms } from './room.js' */
/** @import { MatchStore } from './store.js' */

const LONGEST_STOP = 30_000;

/** The rooms that this process has open. The others are on the disk. */
export class Rooms {
  store;
  now = createClock();
  /** @type {Map<string, Room>} */
  #open = new Map();
  #verifier;
  #limits;
  #isStopping = false;

  /**
   * @param {MatchStore} store
   * @param {Verifier} verifier
   * @param {Limits} limits
   */
  constructor(store, verifier, limits) {
    this.store = store;
    this.#verifier = verifier;
    this.#limits = limits;
  }

  get count() {
    return this.#open.size;
  }

  /**
   * Calls off a club's match, which leaves nothing on the disk.
   * @type {(name: string, match: string) => void}
   */
  discard(name, match) {
    this.#open.get(name)?.callOff();
    this.store.discard(name, match).catch(console.error);
  }

  /** @param {string} name */
  byLink(name) {
    if (!this.#open.has(name) && !this.store.room(name)) this.store.requireSpace();
    return this.open(name, { rules: 'modern' }, (record, rounds) =>
      this.store.saveRoom(name, record, rounds),
    );
  }

  /** @type {(name: string, terms: Terms, save: Surroundings['save']) => Room} */
  open(name, terms, save) {
    const known = this.#open.get(name);
    if (known) return known;
    this.#makeSpace();
    const limits = terms.match
      ? { ...this.#limits, watchers: this.#limits.clubVisitors }
      : this.#limits;
    const room = new Room(
      terms,
      { now: this.now, limits, save, judge: (round) => judge(round, this.#verifier) },
      this.store.room(name),
    );
    this.#open.set(name, room);
    return room;
  }

  tick() {
    this.now();
    for (const [name, room] of this.#open) {
      room.tick();
      if (!this.#isStopping) room.checkDeadlines();
      if (room.isIdle && !room.keepsSeats) this.#open.delete(name);
    }
  }

  /**
   * Rounds that have ended get their verdicts, and those still in play have none. From now on nobody
   * can connect, so no deadline counts against a player who is away.
   */
  async stop() {
    this.#isStopping = true;
    const deadline = this.now() + LONGEST_STOP;
    while ([...this.#open.values()].some((room) => room.owesVerdict) && this.now() < deadline)
      await sleep(50);
  }

  /** Seats that are only being kept give way to people who are here. */
  #makeSpace() {
    if (this.#open.size < this.#limits.openRooms) return;
    for (const [name, room] of this.#open) if (room.isIdle) return void this.#open.delete(name);
    throw new Refusal(503, 'This server has too many matches open. Try again later.');
  }
}
