import { PIECE_TYPES } from '../engine/pieces.js';
import { ATTACK_TABLES, chargeOf } from '../engine/rules/attacks.js';
import type { AttackTable } from '../engine/rules/attacks.js';
import type { Clear, RuleSet } from '../engine/rules/rule-set.js';
import { HIDDEN_ROWS } from '../engine/stack.js';
import {
  formAt,
  HOLDS,
  NO_PIECE,
  NO_SPIN,
  pieceOf,
  spinOf,
  SPINS,
  xOf,
  yOf,
} from './moves/forms.js';
import type { Landing } from './moves/forms.js';

/** Set in a row that holds a grey cell. It lies far above any column's bit. */
export const GREY = 1 << 30;

/** Room above the well for a piece that is tried there. */
const SPARE_ROWS = 16;

/** What stays the same throughout one search. */
export interface Ground extends Pick<RuleSet, 'kicks' | 'spins' | 'attack' | 'garbageCap'> {
  rows: number;
  cols: number;
  halfTurns: boolean;
  hasHold: boolean;
  /** The steered piece, and then those that are known to follow. */
  queue: number[];
}

/** A game as the search sees it. It is changed in place, so that the search allocates nothing. */
export class Position {
  readonly ground: Ground;
  readonly #table: AttackTable;
  /** A row with every column filled. */
  readonly full: number;
  /** From the floor up. Those from `height` on are 0. */
  readonly rows: Int32Array;
  height = 0;
  /** Of the steered piece, in the queue. */
  index = 0;
  held = NO_PIECE;
  /** Locks in a row that cleared lines. */
  streak = 0;
  /** Fours and spins in a row. With any, the next would be a back-to-back. */
  chain = 0;
  incoming = 0;
  /** Garbage that has come up. Its gaps are unknown, so it only brings the ceiling closer. */
  risen = 0;

  // What the last lock did.
  attack = 0;
  /** A bit for each row that it cleared, counted up from the piece's lowest. */
  clearedRows = 0;
  readonly clear: Clear = {
    type: 'I',
    chain: 0,
    count: 0,
    greyRows: 0,
    spin: 'none',
    combo: 0,
    backToBack: false,
    perfect: false,
  };

  constructor(ground: Ground) {
    this.ground = ground;
    this.#table = ATTACK_TABLES[ground.attack];
    this.full = (1 << ground.cols) - 1;
    this.rows = new Int32Array(ground.rows + HIDDEN_ROWS + SPARE_ROWS);
  }

  /** The lowest row of a new piece. */
  get ceiling(): number {
    return this.ground.rows - this.risen;
  }

  get current(): number {
    const { queue } = this.ground;
    return this.index < queue.length ? queue[this.index] : NO_PIECE;
  }

  /** The piece that a hold would give. */
  get other(): number {
    const { queue, hasHold } = this.ground;
    if (!hasHold) return NO_PIECE;
    if (this.held !== NO_PIECE) return this.held;
    return this.index + 1 < queue.length ? queue[this.index + 1] : NO_PIECE;
  }

  /** How many of the known pieces are still to be played. */
  get piecesLeft(): number {
    return Math.max(0, this.ground.queue.length - this.index) + Number(this.held !== NO_PIECE);
  }

  copy(other: Position): this {
    const { rows } = this;
    const top = Math.max(this.height, other.height);
    for (let y = 0; y < top; y++) rows[y] = other.rows[y];
    this.height = other.height;
    this.index = other.index;
    this.held = other.held;
    this.streak = other.streak;
    this.chain = other.chain;
    this.incoming = other.incoming;
    this.risen = other.risen;
    return this;
  }

  /** Whether a new piece of this kind has room to appear. */
  hasRoomFor(piece: number): boolean {
    const { ceiling } = this;
    if (this.height <= ceiling) return true;
    const { rows, width } = formAt(piece << 6);
    const x = (this.ground.cols - width) >> 1;
    return ceiling >= 0 && rows.every((bits, y) => (this.rows[ceiling + y] & (bits << x)) === 0);
  }

  /** Returns false if that loses the game. */
  play(place: Landing): boolean {
    const { rows, full, clear } = this;
    const form = formAt(place);
    const x = xOf(place);
    const y = yOf(place);
    let count = 0;
    for (let row = 0; row < form.height; row++) {
      if (((rows[y + row] |= form.rows[row] << x) & full) === full) count++;
    }
    if (y + form.height > this.height) this.height = y + form.height;
    clear.count = count;
    this.clearedRows = 0;
    this.#takePiece(place);
    if (count > 0) {
      clear.type = PIECE_TYPES[pieceOf(place)];
      this.#clearRows(y, spinOf(place));
    } else {
      this.streak = this.attack = 0;
      if (y >= this.ceiling) return false;
      const rising = Math.min(this.ground.garbageCap, this.incoming);
      this.incoming -= rising;
      this.risen += rising;
    }
    const { current } = this;
    return current === NO_PIECE ? this.height <= this.ceiling + 2 : this.hasRoomFor(current);
  }

  /** Equal for equal positions, also in two searches of one puzzle, and 53 bits long. */
  hash(): number {
    const { rows, height } = this;
    const coming = (this.ground.queue.length - this.index) & 1023;
    let low = coming | ((this.held + 1) << 10) | (this.streak << 14) | (this.risen << 22);
    let high = this.incoming | (this.chain << 10);
    for (let y = 0; y <= height; y++) {
      low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + rows[y];
      high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35) ^ low;
    }
    return (high >>> 11) * 0x100000000 + (low >>> 0);
  }

  #takePiece(place: Landing): void {
    if (place & HOLDS) {
      const { current } = this;
      if (this.held === NO_PIECE) this.index++;
      this.held = current;
    }
    this.index++;
  }

  #clearRows(from: number, spin: number): void {
    const { rows, full, clear, height } = this;
    let top = from;
    clear.greyRows = 0;
    for (let y = from; y < height; y++) {
      const row = rows[y];
      rows[y] = 0;
      if ((row & full) !== full) rows[top++] = row;
      else {
        this.clearedRows |= 1 << (y - from);
        if (row & GREY) clear.greyRows++;
      }
    }
    while (top > 0 && rows[top - 1] === 0) top--;
    this.height = top;
    clear.perfect = top === 0 && this.risen === 0;
    const isHard = this.#table.chains(clear.count, spin !== NO_SPIN, clear.perfect);
    const surge = isHard ? 0 : chargeOf(this.#table, this.chain - 1);
    clear.spin = SPINS[spin];
    clear.combo = this.streak++;
    clear.chain = isHard ? this.chain : 0;
    clear.backToBack = clear.chain > 0;
    this.chain = isHard ? this.chain + 1 : 0;
    this.attack = this.#table.lines(clear) + surge;
    this.incoming = Math.max(0, this.incoming - this.attack);
  }
}
