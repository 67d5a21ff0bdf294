import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { CELL_LETTERS } from '../engine/pieces.js';
import { CELL_PARTS } from './cells.js';

/** Twenty columns, with an I on its way to four lines. */
const ROWS = [
  '...................I',
  '.SS................I',
  'SS.................I',
  '...................I',
  '....................',
  'T...................',
  'TT..................',
  'TSSJ........ZZ......',
  'SSLJJJ.IIIISSZZOOOO.',
  'LLLJIIIIZZSSSSTOOOO.',
  'OOJJJJTZZZZSSTTLLLL.',
  'OOJJJTTTZZIIIITLLLL.',
];

const cell = (letter: string): TemplateResult =>
  letter === '.'
    ? html`<i></i>`
    : html`<div part=${CELL_PARTS[CELL_LETTERS.indexOf(letter)]}></div>`;

/** A still of a game, in the page's own skin and colours, for a start screen that has none to show. */
export const poster = (): TemplateResult =>
  html`<div class="poster" aria-hidden="true"><div>${[...ROWS.join('')].map(cell)}</div></div>`;
