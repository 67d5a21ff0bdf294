import type { WholePosition } from '../../../fumen/positions/index.js';

export interface Drawing {
  pages: readonly WholePosition[];
  /** Of the page being edited. */
  index: number;
}

const isSame = ({ pages }: Drawing, other: Drawing): boolean =>
  pages.length === other.pages.length &&
  pages.every(
    (page, at) =>
      page === other.pages[at] || JSON.stringify(page) === JSON.stringify(other.pages[at]),
  );

/** A drawing, with its steps to undo and redo. A step in the making is on show before it is kept. */
export class History {
  #shown: Drawing;
  #kept: Drawing;
  readonly #past: Drawing[] = [];
  #future: Drawing[] = [];

  constructor(drawing: Drawing) {
    this.#shown = this.#kept = drawing;
  }

  get drawing(): Drawing {
    return this.#shown;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || !isSame(this.#shown, this.#kept);
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Returns whether any page differs from what was on show. */
  show(drawing: Drawing): boolean {
    const differs = !isSame(drawing, this.#shown);
    this.#shown = drawing;
    return differs;
  }

  /** Makes what is on show one step. Returns false if that changes no page. */
  keep(): boolean {
    const isStep = !isSame(this.#shown, this.#kept);
    if (isStep) {
      this.#past.push(this.#kept);
      this.#future = [];
    }
    this.#kept = this.#shown;
    return isStep;
  }

  undo(): boolean {
    this.keep();
    return this.#move(this.#past, this.#future);
  }

  redo(): boolean {
    this.keep();
    return this.#move(this.#future, this.#past);
  }

  #move(from: Drawing[], to: Drawing[]): boolean {
    const drawing = from.pop();
    if (!drawing) return false;
    to.push(this.#kept);
    this.#shown = this.#kept = drawing;
    return true;
  }
}
