import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { PieceType } from '../../engine/index.js';
import { createDiv, miniPiece, pieceAt, standardPiece } from '../../kit/cells/cells.js';
import { fitted, Grid } from '../../kit/cells/grid.js';
import { PieceLayer } from '../../kit/cells/piece-layer.js';
import { setVariables } from '../../kit/theme/variables.js';
import { describe } from './describe.js';
import type { Position } from './position.js';
import type { Values } from './settings.js';
import type { ViewerStrings } from './strings.js';

const NEXT_SHOWN = 5;

const beside = (
  name: 'hold' | 'next',
  words: ViewerStrings,
  types: (PieceType | null)[],
): TemplateResult =>
  html`<div part=${name} class="beside">
    ${words[name]}
    ${types.map((type) => html`<div>${miniPiece(type && standardPiece(type))}</div>`)}
  </div>`;

/** One position, drawn with the game's own grid and piece. A plain diagram makes only the grid. */
export class Diagram {
  readonly #field = createDiv(null, 'field');
  readonly #board = new Grid(createDiv(this.#field, 'board', 'board'));
  #marks: Grid | undefined;
  #piece: PieceLayer | undefined;
  #meter: HTMLElement | undefined;

  render(position: Position, values: Values, words: ViewerStrings): TemplateResult {
    const { board, piece, held, live } = position;
    const rows = fitted(board, values.rows, values.cols);
    const marks =
      values.marks.length > 0 ? fitted(values.marks, values.rows, values.cols) : undefined;
    this.#board.draw(rows);
    if (marks) {
      (this.#marks ??= new Grid(createDiv(this.#field, 'marks ghost', 'marks'))).draw(marks);
    }
    this.#marks?.element.toggleAttribute('hidden', !marks);
    if (piece) {
      this.#piece ??= new PieceLayer(
        createDiv(createDiv(this.#field, 'clip'), 'layers'),
        '',
        'piece',
      );
    }
    this.#piece?.draw(piece && pieceAt(piece.type, piece.cells), values.rows);
    if (live) this.#meter ??= createDiv(this.#field, 'meter');
    if (this.#meter) {
      const incoming = Math.min(live?.incoming ?? 0, values.rows);
      setVariables(this.#meter, { incoming, due: Math.min(live?.due ?? 0, incoming) });
    }

    return html`<div
      class="picture"
      role="img"
      aria-label=${values.label ?? describe(rows, marks, position, words)}
    >
      ${live ? beside('hold', words, [held]) : nothing} ${this.#field}
      ${live ? beside('next', words, live.next.slice(0, NEXT_SHOWN)) : nothing}
    </div>`;
  }
}
