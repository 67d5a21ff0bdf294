import type { Landing } from '../moves/forms.js';

/** Slots for dead ends, at 8 bytes each. */
const [FEWEST_SLOTS, MOST_SLOTS] = [1 << 10, 1 << 21];

/** What has been found out about one puzzle, for one player. It takes 16 MB at the most. */
export class Memory {
  /** The rest of a solution, from each position on it. */
  readonly lines = new Map<number, Landing[]>();
  /** By position: landings that the piece fits, and that this player's keys cannot bring it to. */
  readonly outOfReach = new Map<number, Set<Landing>>();
  #deadEnds = new Float64Array(FEWEST_SLOTS);
  #added = 0;

  isDeadEnd(key: number): boolean {
    return this.#deadEnds[this.#slotOf(key)] === key;
  }

  /** It may push out an older one, which then costs only the time to prove it again. */
  addDeadEnd(key: number): void {
    const old = this.#deadEnds;
    if (++this.#added * 4 > old.length && old.length < MOST_SLOTS) {
      this.#deadEnds = new Float64Array(old.length * 2);
      for (const each of old) if (each !== 0) this.#deadEnds[this.#slotOf(each)] = each;
    }
    this.#deadEnds[this.#slotOf(key)] = key;
  }

  #slotOf(key: number): number {
    return key & (this.#deadEnds.length - 1);
  }
}
