import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CELL_LETTERS } from '../../engine/pieces.js';
import { CELL_PARTS, createDiv } from '../../kit/cells/cells.js';
import type { Picture } from '../view/picture.js';

/** A stack of whole pieces. It repeats from the right, as far as the well is wide. */
const STACK = ['L........', 'L......S.', 'LLZZ..TSS', 'OOJZZTTTS', 'OOJJJIIII'];
/** The last column is left open, with an I on its way down. */
const SHAFT = 'IIII......';

/** Made by hand, since a template for each cell would hold up the first screen. */
function still(cols: number): HTMLElement {
  const grid = createDiv(null, '');
  const above = Array<string>(SHAFT.length - STACK.length).fill('.');
  [...above, ...STACK].forEach((tile, row) => {
    const letters = (tile.repeat(Math.ceil(cols / tile.length)) + SHAFT[row]).slice(-cols);
    for (const { 0: letter, index } of letters.matchAll(/[^.]/g)) {
      const cell = createDiv(grid, '', CELL_PARTS[CELL_LETTERS.indexOf(letter)]);
      cell.style.setProperty('grid-area', `${row + 1} / ${index + 1}`);
    }
  });
  return grid;
}

/** A start screen has one unless its well has something to show. */
export const hasPoster = ({ status, source, game, values, hasPagesScreen }: Picture): boolean =>
  status === 'ready' &&
  !hasPagesScreen &&
  source === 'player' &&
  !values.bare &&
  game.stackHeight === 0 &&
  game.target.length === 0 &&
  game.setup.queue === '';

/** A still of a game with the well's own columns, in the page's skin and colours. */
export function poster({
  game: {
    setup: { cols },
  },
}: Picture): TemplateResult {
  return html`<div part="poster" class="poster" aria-hidden="true">
    ${guard([cols], () => still(cols))}
  </div>`;
}
