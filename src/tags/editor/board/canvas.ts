import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Cell, PieceType } from '../../../engine/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { createDiv, pieceAt } from '../../../kit/cells/cells.js';
import { fitted, Grid } from '../../../kit/cells/grid.js';
import { PieceLayer } from '../../../kit/cells/piece-layer.js';
import { focusStop } from '../../../kit/focus-stop.js';
import { setVariables } from '../../../kit/theme/variables.js';
import type { Desk } from '../desk.js';
import { isStamping } from '../drawing/brush.js';
import { isInside, pieceAround } from '../drawing/cells.js';
import type { Well } from '../drawing/cells.js';
import type { EditorStrings } from '../strings.js';
import { cursorInWords, pageInWords } from './describe.js';
import { cursorOf, drawByKey } from './keys.js';

/** Left alone, a quick stroke starts an unseen fling in Chromium, which swallows the next tap. */
const cancel = (event: Event): unknown => event.cancelable && event.preventDefault();

/** The board that is drawn on, with the game's own grid and pieces, and the pointer's part in a stroke. */
export class Canvas {
  readonly #field = createDiv(null, 'field');
  readonly #board = new Grid(createDiv(this.#field, 'board', 'board'));
  readonly #target = new Grid(createDiv(this.#field, 'marks ghost'));
  readonly #layers = createDiv(createDiv(this.#field, 'clip'), 'layers');
  readonly #piece = new PieceLayer(this.#layers, 'placed');
  readonly #stamp = new PieceLayer(this.#layers, 'stamp');
  readonly #cursor = createDiv(this.#field, 'cursor');
  /** A second finger must not join the first one's stroke. */
  #pointer: number | undefined;
  #isByKeys = false;

  /** `shown` is the page, or a step of its solution. */
  render(desk: Desk, shown: WholePosition, words: EditorStrings): TemplateResult {
    this.#draw(desk, shown);
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!drawByKey(desk, event)) return;
      event.preventDefault();
      this.#isByKeys = this.#pointer === undefined;
    };
    const endLine = (): unknown => this.#pointer === undefined && desk.isStroking && desk.keep();
    const onBlur = (): void => {
      endLine();
      this.#isByKeys = false;
      if (this.#pointer === undefined) desk.point(undefined);
    };
    const onFocus = (): void => {
      if (this.#pointer === undefined) desk.point(cursorOf(desk));
    };
    return html`<div
        class="canvas layer-${desk.brush.layer}"
        role="application"
        tabindex="0"
        data-action="draw"
        aria-label=${words.editorLabel}
        aria-describedby="how"
        aria-activedescendant="focus-stop"
        @keydown=${onKeyDown}
        @keyup=${({ shiftKey }: KeyboardEvent): unknown => shiftKey || endLine()}
        @focus=${onFocus}
        @blur=${onBlur}
        @pointerdown=${(event: PointerEvent): void => this.#onDown(desk, event)}
        @pointermove=${(event: PointerEvent): void => this.#onMove(desk, event)}
        @pointerup=${(event: PointerEvent): void => this.#onUp(desk, event)}
        @pointercancel=${(event: PointerEvent): void => this.#onUp(desk, event)}
        @pointerleave=${(): unknown => desk.isStroking || this.#isByKeys || desk.point(undefined)}
        @touchmove=${cancel}
        @contextmenu=${cancel}
      >
        ${this.#field} ${focusStop(words.editorLabel, words.board, 'how')}
      </div>
      <p
        class="unseen"
        role="status"
        .textContent=${this.#isByKeys ? cursorInWords(desk, words) : ''}
      ></p>
      <p class="unseen" .textContent=${pageInWords(shown, words)}></p>`;
  }

  #draw({ brush, cursor, step, isStroking }: Desk, shown: WholePosition): void {
    const { rows, cols, board, target, marks, piece } = shown;
    const placed = (type: PieceType, cells: Cell[]): ReturnType<typeof pieceAt> =>
      pieceAt(
        type,
        cells.map(({ row, col }) => ({ x: col, y: rows - 1 - row })),
      );
    const at = step === undefined && cursor && isInside(cursor, shown) ? cursor : undefined;
    const stamp =
      at && isStamping(brush) && !isStroking && pieceAround(brush.type, brush.turn, at, shown);

    this.#field.setAttribute('aria-hidden', 'true');
    this.#board.draw(fitted(board, rows, cols));
    this.#target.draw(
      fitted(target.length > 0 || brush.layer === 'target' ? target : marks, rows, cols),
    );
    this.#piece.draw(piece && placed(piece.type, piece.cells), rows);
    this.#stamp.draw(stamp ? placed(brush.type, stamp) : null, rows);
    this.#cursor.hidden = !at;
    if (at) setVariables(this.#cursor, { row: at.row, col: at.col });
  }

  /** A pointer that has left the board goes on along its edge. */
  #cellUnder({ clientX, clientY }: PointerEvent, { rows, cols }: Well): Cell {
    const { left, top, width, height } = this.#field.getBoundingClientRect();
    const along = (share: number, size: number): number =>
      Math.max(0, Math.min(Math.floor(share * size), size - 1));
    return {
      row: along((clientY - top) / height, rows),
      col: along((clientX - left) / width, cols),
    };
  }

  #onDown(desk: Desk, event: PointerEvent): void {
    if (this.#pointer !== undefined || event.button === 1) return;
    const canvas = event.currentTarget as HTMLElement;
    const { rows, cols } = desk.page;
    const cell = this.#cellUnder(event, desk.page);
    this.#pointer = event.pointerId;
    this.#isByKeys = false;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    // A comment that was being typed is a step of its own.
    canvas.focus({ preventScroll: true });
    // So is a new size, after which that cell is somewhere else.
    if (desk.page.rows !== rows || desk.page.cols !== cols) return;
    desk.beginStroke(cell, event.button > 0 ? 'erase' : 'toggle');
  }

  #onMove(desk: Desk, event: PointerEvent): void {
    const isOurs =
      this.#pointer === undefined ? !desk.isStroking : this.#pointer === event.pointerId;
    if (!isOurs) return;
    this.#isByKeys = false;
    desk.point(this.#cellUnder(event, desk.page));
  }

  #onUp(desk: Desk, { pointerId, type }: PointerEvent): void {
    if (pointerId !== this.#pointer) return;
    this.#pointer = undefined;
    if (type === 'pointercancel') desk.cancelStroke();
    else desk.keep();
  }
}
