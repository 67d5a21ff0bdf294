import type { Landing } from '../moves/forms.js';
import type { Position } from '../position.js';

/** How a position was come to. */
export interface Line {
  /** Which of the first moves it began with. */
  first: number;
  /** The sum of what its locks were worth, a whole number. */
  earned: number;
  /** How many of the goal's things are still to be made. */
  left: number;
}

/** The first node that is stored. */
export const ROOT = 0;

const HEADER = 12;
const SLOTS = 1 << 17;

/** The positions that the search has looked into, packed one after another in one array. */
export class Nodes {
  readonly #words = new Int32Array(1 << 21);
  #used = 0;
  /** By the low bits of a position's hash: the whole hash, and the most that a line to it earned. */
  readonly #hashes = new Float64Array(SLOTS);
  readonly #earnings = new Int32Array(SLOTS);
  /** Added to each hash, so that an older search's entries match nothing, and need no clearing. */
  #searches = 0;

  get isFull(): boolean {
    return this.#used > this.#words.length - 1024;
  }

  clear(): void {
    this.#used = 0;
    this.#searches++;
  }

  /** Whether no line has come to this position with as much earned. If so, this one now has. */
  claim(position: Position, earned: number): boolean {
    const hash = position.hash();
    const slot = hash & (SLOTS - 1);
    const mark = Math.floor(hash / SLOTS) + this.#searches;
    if (this.#hashes[slot] === mark && this.#earnings[slot] >= earned) return false;
    this.#hashes[slot] = mark;
    this.#earnings[slot] = earned;
    return true;
  }

  /** Returns the new node, which is where `place` leads from `parent`. */
  store(position: Position, line: Line, parent = ROOT, place: Landing = 0): number {
    const words = this.#words;
    const node = this.#used;
    const { rows, height } = position;
    words[node] = height;
    words[node + 1] = position.index;
    words[node + 2] = position.held;
    words[node + 3] = position.streak;
    words[node + 4] = position.chain;
    words[node + 5] = position.incoming;
    words[node + 6] = position.risen;
    words[node + 7] = line.first;
    words[node + 8] = line.earned;
    words[node + 9] = line.left;
    words[node + 10] = parent;
    words[node + 11] = place;
    for (let y = 0; y < height; y++) words[node + HEADER + y] = rows[y];
    this.#used += HEADER + height;
    return node;
  }

  /** The locks that lead to a node from the root. */
  pathTo(node: number): Landing[] {
    const words = this.#words;
    return node === ROOT ? [] : [...this.pathTo(words[node + 10]), words[node + 11]];
  }

  load(node: number, position: Position, line: Line): void {
    const words = this.#words;
    const height = words[node];
    for (let y = Math.max(height, position.height) - 1; y >= 0; y--) {
      position.rows[y] = y < height ? words[node + HEADER + y] : 0;
    }
    position.height = height;
    position.index = words[node + 1];
    position.held = words[node + 2];
    position.streak = words[node + 3];
    position.chain = words[node + 4];
    position.incoming = words[node + 5];
    position.risen = words[node + 6];
    line.first = words[node + 7];
    line.earned = words[node + 8];
    line.left = words[node + 9];
  }
}
