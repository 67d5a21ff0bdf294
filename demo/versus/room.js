import { randomUUID } from 'node:crypto';
import { judge } from './judge.js';

const MAX_WATCHERS = 20;
const MAX_ATTACKS = 2000;

/**
 * Two seats and their watchers. After each change everyone gets the room's whole state, so one who
 * reconnects has missed nothing, and an attack that is sent twice is known by its index.
 */
export class Room {
  #seats = [];
  #watchers = new Set();
  /** `waiting`, `playing` or `judging`. */
  #phase = 'waiting';
  #match = { number: 0, attacks: [[], []], ends: [] };
  #result = null;
  #endTimer;
  #options;

  /** `patience` is how long a dropped player may take to come back. */
  constructor({ verifier, patience, onEmpty }) {
    this.#options = { verifier, patience, onEmpty };
  }

  /** `client` has `send(text)` and `close(code, reason)`. `token` is the player's own secret. */
  join(client, token) {
    let seat = this.#seats.findIndex((player) => player?.token === token);
    if (seat < 0) seat = [0, 1].find((each) => !this.#seats[each]) ?? -1;
    if (seat >= 0) {
      const old = this.#seats[seat];
      clearTimeout(old?.timer);
      // The last verdict was on somebody else.
      if (!old) this.#result = null;
      this.#seats[seat] = { token, client, isReady: old?.isReady ?? false };
      old?.client?.close(4001, 'This seat has been taken up in another tab.');
    } else if (this.#watchers.size < MAX_WATCHERS) this.#watchers.add(client);
    else return client.close(4002, 'This room is full.');
    this.#tell();
  }

  leave(client) {
    const seat = this.#seatOf(client);
    if (seat < 0) return void (this.#watchers.delete(client) && this.#freeIfEmpty());
    const player = Object.assign(this.#seats[seat], { client: undefined, isReady: false });
    player.timer = setTimeout(() => {
      this.#seats[seat] = undefined;
      this.#end(seat, null);
      this.#tell();
      this.#freeIfEmpty();
    }, this.#options.patience);
    this.#tell();
  }

  /** Returns false for a message that no honest page would send. */
  hear(client, message) {
    const seat = this.#seatOf(client);
    const { type, match, index, lines, snapshot, replay } = message;
    const isCurrent = this.#phase === 'playing' && match === this.#match.number;
    const attacks = this.#match.attacks[seat];
    if (seat < 0) return false;
    if (
      type === 'board' &&
      Array.isArray(snapshot?.board) &&
      JSON.stringify(snapshot).length < 1000
    ) {
      const text = JSON.stringify({ type, seat, snapshot });
      for (const other of this.#clients()) if (other !== client) other.send(text);
    } else if (
      type === 'attack' &&
      Number.isInteger(lines) &&
      lines > 0 &&
      lines <= 30 &&
      index < MAX_ATTACKS
    ) {
      if (!isCurrent || index !== attacks.length) return true;
      attacks.push({ lines, at: Date.now() - this.#match.startedAt });
      this.#tell();
    } else if (type === 'over' && (replay === null || typeof replay === 'string')) {
      if (isCurrent) this.#end(seat, replay);
    } else if (type === 'ready') this.#ready(seat);
    else return false;
    return true;
  }

  close() {
    for (const timer of [this.#endTimer, ...this.#seats.map((player) => player?.timer)])
      clearTimeout(timer);
  }

  #ready(seat) {
    if (this.#phase !== 'waiting') return;
    this.#seats[seat].isReady = true;
    if (this.#seats[1 - seat]?.isReady) {
      for (const player of this.#seats) player.isReady = false;
      const number = this.#match.number + 1;
      this.#match = {
        number,
        seed: randomUUID(),
        startedAt: Date.now(),
        attacks: [[], []],
        ends: [],
      };
      this.#phase = 'playing';
      this.#result = null;
    }
    this.#tell();
  }

  /** With no replay, the seat has left or given up. The other then has its time to send its own. */
  #end(seat, replay) {
    const { ends, startedAt } = this.#match;
    if (this.#phase !== 'playing' || ends[seat]) return;
    ends[seat] = { replay, at: Date.now() - startedAt, isFirst: !ends[1 - seat] };
    clearTimeout(this.#endTimer);
    if (ends[1 - seat]) this.#judge();
    else this.#endTimer = setTimeout(() => this.#end(1 - seat, null), this.#options.patience * 1.5);
    this.#tell();
  }

  async #judge() {
    this.#phase = 'judging';
    this.#result = await judge(this.#match, this.#options.verifier, this.#options.patience);
    this.#phase = 'waiting';
    this.#tell();
  }

  #seatOf(client) {
    return this.#seats.findIndex((player) => player?.client === client);
  }

  #clients() {
    return [...this.#seats.flatMap((player) => player?.client ?? []), ...this.#watchers];
  }

  #tell() {
    const { number, seed, attacks, ends } = this.#match;
    const state = {
      type: 'room',
      phase: this.#phase,
      match: number,
      seed,
      result: this.#result,
      players: [0, 1].map((seat) => ({
        isHere: Boolean(this.#seats[seat]?.client),
        isReady: Boolean(this.#seats[seat]?.isReady),
        isOver: Boolean(ends[seat]),
        attacks: attacks[seat].map(({ lines }) => lines),
      })),
    };
    for (const client of this.#clients())
      client.send(JSON.stringify({ ...state, seat: this.#seatOf(client) }));
  }

  #freeIfEmpty() {
    if (this.#seats.some(Boolean) || this.#watchers.size > 0) return;
    this.close();
    this.#options.onEmpty();
  }
}
