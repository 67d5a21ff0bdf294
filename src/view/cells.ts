import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { CELL_LETTERS, GARBAGE } from '../engine/pieces.js';
import type { Shape } from '../engine/pieces.js';

/** A cell's `part`, by colour. */
export const CELL_PARTS = [...CELL_LETTERS].map((letter, color) =>
  color === 0 ? 'cell' : `cell ${color === GARBAGE ? 'garbage' : letter.toLowerCase()} filled`,
);

/** A piece lying flat, outside the well. */
export function miniPiece({ cells, left, top }: Shape, color: number): TemplateResult {
  return html`<div class="mini">
    ${cells.map(({ x, y }) => html`<div part=${CELL_PARTS[color]} class="row${top - y} col${x - left}"></div>`)}
  </div>`;
}

export function createDiv(
  parent: Element | null,
  className: string,
  part?: string,
): HTMLDivElement {
  const div = document.createElement('div');
  if (className) div.className = className;
  if (part) div.setAttribute('part', part);
  parent?.append(div);
  return div;
}
