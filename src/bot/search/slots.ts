import type { Weights } from './weights.js';

/** Rows without their grey marks, from the floor up, with empty ones above `height`. */
export interface Sketch {
  rows: Int32Array;
  height: number;
  full: number;
}

/** Puts a T's cells into three rows from `y` up, and takes out those that it fills. */
function spinInto(sketch: Sketch, y: number, low: number, middle: number, high: number): void {
  const { rows, height, full } = sketch;
  rows[y] |= low;
  rows[y + 1] |= middle;
  rows[y + 2] |= high;
  let top = y;
  for (let from = y; from < height; from++) {
    const row = rows[from];
    rows[from] = 0;
    if (row !== full) rows[top++] = row;
  }
  sketch.height = top;
}

/**
 * The worth of the highest slot that a T could spin into. If that would clear two rows or more, the
 * sketch becomes what is left afterwards, so that the slot's roof is not held against it.
 *
 *     X..          ..X
 *     ...  flat    ...
 *     X.X          .X.  upright
 *                  ...
 *                  .X.
 */
export function takeSlot(sketch: Sketch, weights: Weights): number {
  const { rows, full } = sketch;
  const rightWall = (full + 1) >> 1;
  /** The columns with a cell above row `y + 2`. */
  let covered = 0;
  for (let y = sketch.height - 3; y >= 0; covered |= rows[y + 2], y--) {
    const low = rows[y];
    const middle = rows[y + 1];
    const high = rows[y + 2];
    const open = ~(covered | high) & full;
    const notch = ~low & ~middle;

    const roofed = ((high << 1) & (open >> 1)) | ((high >> 1) & (open << 1));
    const flat = notch & (low << 1) & (low >> 1) & ~(middle << 1) & ~(middle >> 1) & open & roofed;
    if (flat !== 0) {
      const stem = flat & -flat;
      const bar = stem | (stem << 1) | (stem >> 1);
      const isLowFull = (low | stem) === full;
      if (!isLowFull) return (middle | bar) === full ? weights.slotWithBar : weights.slot;
      if ((middle | bar) !== full) return weights.slotWithStem;
      spinInto(sketch, y, stem, bar, 0);
      return weights.doubleSlot;
    }

    const gap = rows[y + 3];
    const spine = notch & ~high & ~gap & rows[y + 4];
    if (spine !== 0) {
      const nose = low & ~middle & high & ~covered;
      const back = middle & gap;
      const left = spine & (nose << 1) & (~covered << 2) & ((back >> 1) | rightWall);
      const right = spine & (nose >> 1) & ((~covered & full) >> 2) & ((back << 1) | 1);
      const found = left | right;
      if (found !== 0) {
        const column = found & -found;
        const bar = column | (left & column ? column >> 1 : column << 1);
        const lines =
          Number((low | column) === full) +
          Number((middle | bar) === full) +
          Number((high | column) === full);
        if (lines < 2) return weights.uprightSlot;
        spinInto(sketch, y, column, bar, column);
        return lines === 3 ? weights.tripleSlot : weights.uprightDoubleSlot;
      }
    }
    if (open === 0) break;
  }
  return 0;
}
