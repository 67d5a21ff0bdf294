import { CELL_LETTERS, GARBAGE } from './pieces.js';
import type { Placement, Shape } from './pieces.js';

export const HIDDEN_ROWS = 20;

/** The locked cells of a well, hidden rows included. */
export class Stack {
  readonly cols: number;
  /** Visible and hidden rows together. */
  readonly capacity: number;
  /** Colours, row by row from the floor. */
  readonly cells: Uint8Array;
  /** Every row from here up is empty. */
  height = 0;
  /** Rises with every change, so that a view can tell when there is nothing to draw. */
  version = 0;
  readonly #filled: Uint8Array;

  /** `board` is rows of letters, top first, resting on the floor. */
  constructor(rows: number, cols: number, board: readonly string[]) {
    this.cols = cols;
    this.capacity = rows + HIDDEN_ROWS;
    this.cells = new Uint8Array(this.capacity * cols);
    this.#filled = new Uint8Array(this.capacity);
    board.forEach((row, index) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== '.') this.#fill(x, board.length - 1 - index, CELL_LETTERS.indexOf(row[x]));
      }
    });
  }

  copy(): Stack {
    const copy = new Stack(this.capacity - HIDDEN_ROWS, this.cols, []);
    copy.cells.set(this.cells);
    copy.#filled.set(this.#filled);
    copy.height = this.height;
    copy.version = this.version;
    return copy;
  }

  /** The walls and the floor count as filled. */
  isFilled(x: number, y: number): boolean {
    return x < 0 || x >= this.cols || y < 0 || this.cells[y * this.cols + x] > 0;
  }

  fits(shape: Shape, x: number, y: number): boolean {
    const { cols, cells } = this;
    if (x + shape.left < 0 || x + shape.right >= cols) return false;
    if (y + shape.bottom < 0 || y + shape.top >= this.capacity) return false;
    if (y + shape.bottom >= this.height) return true;
    // The engine's hottest loop, which an iterator would slow.
    for (let index = 0; index < 4; index++) {
      const cell = shape.cells[index];
      if (cells[(y + cell.y) * cols + x + cell.x] > 0) return false;
    }
    return true;
  }

  /** The y at which a shape comes to rest, falling straight down from (x, y). */
  landing(shape: Shape, x: number, y: number): number {
    let rest = Math.min(y, this.height - shape.bottom);
    while (this.fits(shape, x, rest - 1)) rest--;
    return rest;
  }

  add({ shape, x, y }: Placement, color: number): void {
    for (const cell of shape.cells) this.#fill(x + cell.x, y + cell.y, color);
    this.version++;
  }

  /** The full rows from `top` down to `bottom`, highest first. */
  fullRows(bottom = 0, top = this.height - 1): number[] {
    const rows: number[] = [];
    for (let y = top; y >= bottom; y--) if (this.#filled[y] === this.cols) rows.push(y);
    return rows;
  }

  hasGrey(y: number): boolean {
    return this.cells.subarray(y * this.cols, (y + 1) * this.cols).includes(GARBAGE);
  }

  /** Whether nothing would be left without these full rows. */
  holdsOnly(fullRows: readonly number[]): boolean {
    for (let y = 0; y < this.height; y++) {
      if (this.#filled[y] > 0 && !fullRows.includes(y)) return false;
    }
    return true;
  }

  /** Takes rows out, highest first, and lets those above fall. */
  remove(rows: readonly number[]): void {
    const { cols, cells } = this;
    for (const y of rows) {
      cells.copyWithin(y * cols, (y + 1) * cols, this.height * cols);
      this.#filled.copyWithin(y, y + 1, this.height);
      this.height--;
      cells.fill(0, this.height * cols, (this.height + 1) * cols);
      this.#filled[this.height] = 0;
    }
    while (this.height > 0 && this.#filled[this.height - 1] === 0) this.height--;
    this.version++;
  }

  /** Pushes a garbage row in from below, unless that would push cells out of the top. */
  raise(hole: number): boolean {
    if (this.height === this.capacity) return false;
    this.cells.copyWithin(this.cols, 0, this.height * this.cols).fill(GARBAGE, 0, this.cols);
    this.cells[hole] = 0;
    this.#filled.copyWithin(1, 0, this.height)[0] = this.cols - 1;
    this.height++;
    this.version++;
    return true;
  }

  lettersOf(y: number): string {
    let row = '';
    for (let x = 0; x < this.cols; x++) row += CELL_LETTERS[this.cells[y * this.cols + x]];
    return row;
  }

  /** The lowest `count` rows as letters, top first. */
  toRows(count: number): string[] {
    const used = Math.min(count, this.height);
    const rows = Array<string>(count - used).fill('.'.repeat(this.cols));
    for (let y = used - 1; y >= 0; y--) rows.push(this.lettersOf(y));
    return rows;
  }

  #fill(x: number, y: number, color: number): void {
    this.cells[y * this.cols + x] = color;
    this.#filled[y]++;
    if (y >= this.height) this.height = y + 1;
  }
}
