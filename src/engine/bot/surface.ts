import type { Shape } from '../pieces.js';
import type { Stack } from '../stack.js';

// The features and weights of El-Tetris, by Islam El-Ashi, after Pierre Dellacherie.
const LANDING_HEIGHT = -4.5;
const LINES_CLEARED = 3.418;
const ROW_TRANSITIONS = -3.218;
const COLUMN_TRANSITIONS = -9.349;
const HOLES = -7.899;
const WELL_SUMS = -3.386;

/** Rows above the stack that a piece can reach. */
const MARGIN = 5;

/**
 * A scratch copy of a stack that rates placements. Unless a placement clears lines, only the rows
 * and columns that it touches are rated again, which keeps a wide well quick.
 */
export class Surface {
  readonly #cols: number;
  readonly #width: number;
  readonly #rows: number;
  readonly #cells: Uint8Array;
  readonly #rowValues: number[] = [];
  readonly #columnValues: number[] = [];
  readonly #total: number;

  /** Only the first `width` columns are rated, and the next one counts as the wall. */
  constructor(stack: Stack, width: number) {
    this.#cols = stack.cols;
    this.#width = width;
    this.#rows = stack.height + MARGIN;
    this.#cells = new Uint8Array(this.#rows * stack.cols);
    this.#cells.set(stack.cells.subarray(0, stack.height * stack.cols));
    for (let y = 0; y < this.#rows; y++) this.#rowValues.push(this.#rateRow(this.#cells, y));
    for (let x = 0; x < width; x++) this.#columnValues.push(this.#rateColumn(this.#cells, x));
    this.#total = this.#rateAll(this.#cells);
  }

  /** How good it is to lock a shape there, and how many lines that clears. */
  rate(shape: Shape, x: number, y: number): { value: number; lines: number } {
    const cols = this.#cols;
    const cells = this.#cells;
    for (const cell of shape.cells) cells[(y + cell.y) * cols + x + cell.x] = 1;

    let after = cells;
    let lines = 0;
    for (let row = y + shape.top; row >= y + shape.bottom; row--) {
      const gap = cells.indexOf(0, row * cols);
      if (gap < (row + 1) * cols) continue;
      if (lines++ === 0) after = cells.slice();
      after.copyWithin(row * cols, (row + 1) * cols);
    }

    let value = LANDING_HEIGHT * (y + (shape.bottom + shape.top) / 2) + LINES_CLEARED * lines;
    if (lines > 0) {
      value += this.#rateAll(after) - this.#total;
    } else {
      for (let row = y + shape.bottom; row <= y + shape.top; row++) {
        value += this.#rateRow(cells, row) - this.#rowValues[row];
      }
      const last = Math.min(this.#width - 1, x + shape.right + 1);
      for (let col = Math.max(0, x + shape.left - 1); col <= last; col++) {
        value += this.#rateColumn(cells, col) - this.#columnValues[col];
      }
    }

    for (const cell of shape.cells) cells[(y + cell.y) * cols + x + cell.x] = 0;
    return { value, lines };
  }

  #rateAll(cells: Uint8Array): number {
    let value = 0;
    for (let y = 0; y < this.#rows; y++) value += this.#rateRow(cells, y);
    for (let x = 0; x < this.#width; x++) value += this.#rateColumn(cells, x);
    return value;
  }

  #rateRow(cells: Uint8Array, y: number): number {
    let transitions = 0;
    let previous = true;
    for (let x = 0; x < this.#width; x++) {
      const filled = cells[y * this.#cols + x] > 0;
      if (filled !== previous) transitions++;
      previous = filled;
    }
    return ROW_TRANSITIONS * (previous ? transitions : transitions + 1);
  }

  #rateColumn(cells: Uint8Array, x: number): number {
    let value = 0;
    let above = false;
    let covered = false;
    let wellDepth = 0;
    for (let y = this.#rows - 1; y >= 0; y--) {
      const index = y * this.#cols + x;
      const filled = cells[index] > 0;
      if (filled !== above) value += COLUMN_TRANSITIONS;
      above = filled;
      if (filled) {
        covered = true;
        wellDepth = 0;
      } else {
        if (covered) value += HOLES;
        if ((x === 0 || cells[index - 1] > 0) && (x === this.#width - 1 || cells[index + 1] > 0)) {
          wellDepth++;
        }
        value += WELL_SUMS * wellDepth;
      }
    }
    return above ? value : value + COLUMN_TRANSITIONS;
  }
}
