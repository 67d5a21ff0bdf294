import { MAX_SIZE } from '../../engine/options/sizes.js';
import { COUNTS, lowestColumn } from '../bits.js';
import { FORMS, LOOKS } from '../moves/forms.js';
import type { Form } from '../moves/forms.js';
import type { Position } from '../position.js';

// Whether the pieces could be laid so that one of them, the maker, completes some rows. They may
// float and come in any order, so a yes proves nothing. A no proves that the rows cannot be made,
// provided that no other row is cleared first.

/** The sets of rows that one piece can complete, by their number. Each has a bit for each row. */
const ROW_SETS = [[], [0b1], [0b11, 0b101], [0b111], [0b1111]];
/** A piece reaches this many rows past a cell that it fills. */
const REACH = 3;
/** The corners of a T's box, from the T's leftmost column and lowest row, in each turn. */
const CORNERS = [
  [0, -1],
  [-1, 0],
  [0, 0],
  [0, 0],
].map(([x, y]) => [0, 1, 2, 3].map((corner) => [x + (corner & 1) * 2, y + (corner & 2)]));

export class Tiling {
  /** How many partial layouts have been tried, in all. */
  tried = 0;
  readonly #taken = new Int32Array(MAX_SIZE * 2);
  /** Cells that must be filled. Some may be taken already. */
  readonly #wanted = new Int32Array(MAX_SIZE * 2);
  readonly #maker: number;
  readonly lines: number;
  readonly #cols: number;
  readonly #needsCorners: boolean;
  #stock: Int32Array = new Int32Array(0);
  #bottom = 0;
  #rowSet = 0;

  constructor(maker: number, lines: number, cols: number, needsCorners: boolean) {
    this.#needsCorners = needsCorners;
    this.#maker = maker;
    this.lines = lines;
    this.#cols = cols;
  }

  /** `stock` counts the pieces of each kind, of which so many may be used. */
  exists({ rows, height, full }: Position, stock: Int32Array, pieces: number): boolean {
    // Above the stack, one band of empty rows stands for them all.
    const highest = height + REACH + 1;
    this.#stock = stock;
    for (let y = 0; y <= highest + 2 * REACH + 2; y++) {
      this.#taken[y] = y < height ? rows[y] & full : 0;
    }
    for (this.#bottom = 0; this.#bottom <= highest; this.#bottom++) {
      for (this.#rowSet of ROW_SETS[this.lines]) {
        this.#want(full);
        const isFound = this.#fill(pieces, false);
        this.#want(0);
        if (isFound) return true;
      }
    }
    return false;
  }

  #want(columns: number): void {
    for (let row = 0; row < 4; row++) {
      if (this.#rowSet & (1 << row)) this.#wanted[this.#bottom + row] = columns;
    }
  }

  /** Tries each piece over the leftmost cell that is still wanted. */
  #fill(pieces: number, hasMaker: boolean): boolean {
    const [taken, wanted, stock] = [this.#taken, this.#wanted, this.#stock];
    let [open, x, y] = [0, this.#cols, 0];
    for (let row = Math.max(0, this.#bottom - REACH); row <= this.#bottom + REACH; row++) {
      const gaps = wanted[row] & ~taken[row];
      open += COUNTS[gaps];
      if (gaps !== 0 && lowestColumn(gaps) < x) [x, y] = [lowestColumn(gaps), row];
    }
    if (open === 0) return hasMaker;
    if (open > pieces * 4) return false;
    this.tried++;
    const leastGain = open - (pieces - 1) * 4;
    for (let piece = 0; piece < stock.length; piece++) {
      const mayBeMaker = piece === this.#maker && !hasMaker;
      const mayBeOther = stock[piece] > Number(mayBeMaker) && pieces > Number(!hasMaker);
      if (!mayBeMaker && !mayBeOther) continue;
      for (let turn = 0; turn < LOOKS[piece]; turn++) {
        const form = FORMS[piece * 4 + turn];
        for (let cell = 0; cell < 8; cell += 2) {
          const left = x - form.cells[cell];
          const low = y - form.cells[cell + 1];
          if (this.#gain(form, left, low) < Math.max(1, leastGain)) continue;
          this.#toggle(form, left, low);
          stock[piece]--;
          const isFound =
            (mayBeMaker &&
              this.#spans(form, low) &&
              this.#fillAround(turn, left, low, pieces - 1)) ||
            (mayBeOther && this.#fill(pieces - 1, hasMaker));
          stock[piece]++;
          this.#toggle(form, left, low);
          if (isFound) return true;
        }
      }
    }
    return false;
  }

  /** Goes on from the maker. A T-spin may need three of its corners filled. */
  #fillAround(turn: number, left: number, low: number, pieces: number): boolean {
    const wanted = this.#wanted;
    const bare = (this.#needsCorners ? CORNERS[turn] : []).filter(([dx, dy]) => {
      const [x, y] = [left + dx, low + dy];
      return x >= 0 && x < this.#cols && y >= 0 && !((this.#taken[y] | wanted[y]) & (1 << x));
    });
    if (bare.length < 2) return this.#fill(pieces, true);
    return bare.some((spared) => {
      const toggleOthers = (): void => {
        for (const corner of bare) {
          if (corner !== spared) wanted[low + corner[1]] ^= 1 << (left + corner[0]);
        }
      };
      toggleOthers();
      const isFound = this.#fill(pieces, true);
      toggleOthers();
      return isFound;
    });
  }

  /** Whether a piece has a cell in each of the rows. */
  #spans({ height }: Form, low: number): boolean {
    return low <= this.#bottom && this.#rowSet >> (low + height - this.#bottom) === 0;
  }

  /** How many wanted cells a piece would fill there, or 0 if it does not fit. */
  #gain({ rows, width, height }: Form, left: number, low: number): number {
    if (left < 0 || low < 0 || left + width > this.#cols) return 0;
    let gain = 0;
    for (let row = 0; row < height; row++) {
      const bits = rows[row] << left;
      if (bits & this.#taken[low + row]) return 0;
      gain += COUNTS[bits & this.#wanted[low + row]];
    }
    return gain;
  }

  #toggle({ rows, height }: Form, left: number, low: number): void {
    for (let row = 0; row < height; row++) this.#taken[low + row] ^= rows[row] << left;
  }
}
