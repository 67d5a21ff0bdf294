import type { Cell } from '../../engine/events.js';
import type { GameState } from '../../engine/state.js';

/** A gap of one column is deep from here on, since only an I then fills it without a hole. */
const DEEP = 3;
/** A well is worth keeping open once this many rows wait only for it. */
const READY_ROWS = 2;

interface Row {
  /** Its number before anything was cleared. */
  row: number;
  filled: boolean[];
}

/** A stack as a person sees it, once any piece has been added and full rows have gone. */
export class Surface {
  /** Top first. */
  readonly #rows: Row[] = [];
  /** For each column, how many of those rows are open to the sky. */
  readonly #depths: number[];

  constructor({ stack, setup }: GameState, piece: readonly Cell[] = []) {
    const top = Math.min(setup.rows - stack.height, ...piece.map(({ row }) => row));
    for (let row = top; row < setup.rows; row++) {
      const filled = Array.from(
        { length: setup.cols },
        (_, col) =>
          stack.isFilled(col, setup.rows - 1 - row) ||
          piece.some((cell) => cell.row === row && cell.col === col),
      );
      if (filled.includes(false)) this.#rows.push({ row, filled });
    }
    this.#depths = Array.from({ length: setup.cols }, (_, col) => {
      const roof = this.#rows.findIndex(({ filled }) => filled[col]);
      return roof < 0 ? this.#rows.length : roof;
    });
  }

  /** Empty cells under filled ones, the highest first. */
  get holes(): Cell[] {
    return this.#rows.flatMap(({ row, filled }, depth) =>
      filled.flatMap((isFilled, col) =>
        !isFilled && depth > this.#depths[col] ? [{ row, col }] : [],
      ),
    );
  }

  /** The cells of each deep gap that is one column wide. */
  get gaps(): Cell[][] {
    return this.#depths
      .map((depth, col, all) =>
        this.#rows
          .slice(Math.max(all[col - 1] ?? 0, all[col + 1] ?? 0), depth)
          .map(({ row }) => ({ row, col })),
      )
      .filter(({ length }) => length >= DEEP);
  }

  /** The open cells of a column that are all that their rows lack. */
  get well(): Cell[] {
    const ready = this.#depths.map((depth, col) =>
      this.#rows
        .slice(0, depth)
        .filter(({ filled }) => filled.indexOf(false) === filled.lastIndexOf(false))
        .map(({ row }) => ({ row, col })),
    );
    return ready.find(({ length }) => length >= READY_ROWS) ?? [];
  }

  /** How many filled cells lie over this one. */
  coverOf({ row, col }: Cell): number {
    return this.#rows.filter((each) => each.row < row && each.filled[col]).length;
  }
}
