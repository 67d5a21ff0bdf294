import { randomUUID } from 'node:crypto';

/** @import { Attack, End } from './judge.js' */

/** One round in play: what each seat has sent, and how long each has been away. It is not stored. */
export class Round {
  seed = randomUUID();
  /** @type {Attack[][]} */
  attacks = [[], []];
  /** @type {(End & { wasAway: boolean })[]} */
  ends = [];
  /** Not counting an absence that is still going on. */
  awayFor = [0, 0];
  #now;
  /** @type {number | undefined} */
  #startedAt;

  /** @param {() => number} now */
  constructor(now) {
    this.#now = now;
  }

  get time() {
    return this.#now() - (this.#startedAt ?? this.#now());
  }

  get isOver() {
    return Boolean(this.ends[0] && this.ends[1]);
  }

  /** Its clock runs from when the players are first told of it. */
  begin() {
    this.#startedAt ??= this.#now();
  }

  /**
   * An attack that is sent twice is known by its index. Returns whether it was new.
   * @type {(seat: number, index: number, lines: number) => boolean}
   */
  attack(seat, index, lines) {
    if (index !== this.attacks[seat].length) return false;
    this.attacks[seat].push({ lines, at: this.time });
    return true;
  }

  /**
   * @param {number} seat
   * @param {string | null} replay With none, the player has left or given up.
   */
  end(seat, replay, wasAway = false) {
    const { ends, awayFor, time } = this;
    ends[seat] ??= { replay, wasAway, at: time, awayFor: awayFor[seat], isFirst: !ends[1 - seat] };
  }
}
