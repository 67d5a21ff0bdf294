import type { Cell } from '../../engine/index.js';
import { parsePosition } from '../../fumen/positions/index.js';
import type { WholePosition } from '../../fumen/positions/index.js';
import { MAX_PAGES, requireFewPages } from '../../fumen/reading/index.js';
import { brushFor, FIRST_BRUSH, isStamping, stroked, withChoice } from './drawing/brush.js';
import type { Brush, Effect } from './drawing/brush.js';
import { lineBetween } from './drawing/cells.js';
import { History } from './drawing/history.js';
import type { Drawing } from './drawing/history.js';
import { readPasted } from './exchange/pasted.js';
import { readValue, writeValue } from './exchange/value.js';
import type { EditorStrings } from './strings.js';

/** What the editor last did outside the drawing, for the person who asked for it. */
export interface Notice {
  place: 'queue' | 'share' | 'paste';
  /** One of the editor's texts, or else a parser's message. */
  text?: keyof EditorStrings;
  fault?: string;
  /** What was put on the clipboard, or could not be. */
  copy?: string;
}

interface Listener {
  /** The pages have changed, perhaps in the middle of a stroke. */
  input(): void;
  /** A step is whole. */
  change(): void;
  /** Another page is on show. */
  turn(): void;
  redraw(): void;
}

/** All that a person is working on: the drawing, the brush, and any stroke under way. It has no DOM. */
export class Desk {
  readonly history: History;
  brush = FIRST_BRUSH;
  /** Where the pointer or the keyboard's cursor is. */
  cursor: Cell | undefined;
  /** The step of the solution that is on show in the drawing's place. */
  step: number | undefined;
  notice: Notice | undefined;

  readonly #listener: Listener;
  #stroke: { base: WholePosition; brush: Brush; path: Cell[] } | undefined;

  constructor(drawing: Drawing, listener: Listener) {
    this.history = new History(drawing);
    this.#listener = listener;
  }

  get drawing(): Drawing {
    return this.history.drawing;
  }

  get page(): WholePosition {
    return this.drawing.pages[this.drawing.index];
  }

  get isStroking(): boolean {
    return this.#stroke !== undefined;
  }

  choose(choice: Partial<Brush>): void {
    this.brush = withChoice(this.brush, choice);
    this.showStep(undefined);
  }

  turnBrush(): void {
    const turn = (this.brush.turn + 1) % 4;
    this.choose({ turn, ...(!isStamping(this.brush) && { tool: 'stamp' }) });
    if (!this.#stroke) return;
    this.#stroke.brush = { ...this.#stroke.brush, turn };
    this.#showStroke();
  }

  showStep(step: number | undefined): void {
    this.step = step;
    this.#listener.redraw();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.#listener.redraw();
  }

  /** Moves the cursor, and with it any stroke. */
  point(cell: Cell | undefined): void {
    const line = cell && this.#stroke ? lineBetween(this.#stroke.path.at(-1) ?? cell, cell) : [];
    if (cell?.row === this.cursor?.row && cell?.col === this.cursor?.col) return;
    this.cursor = cell;
    this.#stroke?.path.push(...line);
    this.#showStroke();
  }

  beginStroke(cell: Cell, effect: Effect = 'toggle'): void {
    // The cell that was pressed belongs to the solution on show, and not to the drawing.
    if (this.step !== undefined) return this.showStep(undefined);
    this.keep();
    const brush = brushFor(this.page, this.brush, cell, effect);
    this.#stroke = { base: this.page, brush, path: [(this.cursor = cell)] };
    this.#showStroke();
  }

  cancelStroke(): void {
    if (this.#stroke) this.edit(this.#stroke.base);
  }

  /** Changes the page, as part of a step that is not yet whole, such as a comment being typed. */
  draft(page: WholePosition): void {
    const { pages, index } = this.drawing;
    this.#show({ pages: pages.map((old, at) => (at === index ? page : old)), index });
  }

  /** Ends the step, and any stroke. */
  keep(): void {
    this.#stroke = undefined;
    if (this.history.keep()) this.#listener.change();
    this.#listener.redraw();
  }

  edit(page: WholePosition): void {
    this.draft(page);
    this.keep();
  }

  undo(): void {
    this.#travel(() => this.history.undo());
  }

  redo(): void {
    this.#travel(() => this.history.redo());
  }

  turnPage(by: number): void {
    const { pages, index } = this.drawing;
    this.#replace({ pages, index: Math.max(0, Math.min(index + by, pages.length - 1)) });
    this.#listener.turn();
  }

  /** Puts pages after this one, and shows the first of them. They take the place of a drawing that is blank. */
  addPages(added: WholePosition[], replacesBlank = false): void {
    const { pages, index } = this.drawing;
    const { rows, cols } = this.page;
    const isBlank =
      pages.length === 1 && writeValue(pages) === writeValue([parsePosition({ rows, cols })]);
    if (isBlank && replacesBlank) return this.#replace({ pages: added, index: 0 });
    requireFewPages(pages.length + added.length);
    const all = [...pages.slice(0, index + 1), ...added, ...pages.slice(index + 1)];
    this.#replace({ pages: all, index: index + 1 });
  }

  deletePage(): void {
    const { pages, index } = this.drawing;
    const { rows, cols } = this.page;
    const rest = pages.filter((_, at) => at !== index);
    this.#replace({
      pages: rest.length > 0 ? rest : [parsePosition({ rows, cols })],
      index: Math.max(0, index - 1),
    });
  }

  /** Opens pasted text, or says why it cannot. Returns whether it did. */
  open(text: string): boolean {
    return this.attempt('paste', () => {
      const added = readPasted(text, this.page);
      // A drawing that could not be read back would be lost at the next reload.
      readValue(writeValue([...this.drawing.pages, ...added].slice(-MAX_PAGES)));
      this.addPages(added, true);
    });
  }

  /** Shows the message of work that throws. Returns whether it went well. */
  attempt(place: Notice['place'], work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.tell({ place, fault: (error as Error).message });
      return false;
    }
  }

  /** A change by the page's script. It can be undone, and fires no event. Returns false if it changes nothing. */
  set(drawing: Drawing): boolean {
    if (writeValue(drawing.pages) === writeValue(this.drawing.pages)) return false;
    this.#stroke = this.step = this.notice = undefined;
    this.restore(drawing);
    this.#listener.redraw();
    return true;
  }

  /** Shows a drawing as a step of its own, and tells nobody. */
  restore(drawing: Drawing): void {
    this.history.keep();
    this.history.show(drawing);
    this.history.keep();
  }

  #showStroke(): void {
    const stroke = this.#stroke;
    if (stroke) this.draft(stroked(stroke.base, stroke.brush, stroke.path));
    else this.#listener.redraw();
  }

  #show(drawing: Drawing): void {
    this.step = this.notice = undefined;
    if (this.history.show(drawing)) this.#listener.input();
    this.#listener.redraw();
  }

  #replace(drawing: Drawing): void {
    this.keep();
    this.#show(drawing);
    this.keep();
  }

  #travel(move: () => boolean): void {
    this.keep();
    this.step = this.notice = undefined;
    if (!move()) return;
    this.#listener.input();
    this.#listener.change();
  }
}
