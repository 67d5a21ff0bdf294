import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Finding } from '../../../bot/coaching/index.js';
import type { Cell, PieceType } from '../../../engine/index.js';
import { fitted } from '../../../kit/cells/grid.js';
import { placeInWords } from '../../../kit/texts/place.js';
import type { Hands } from '../presses.js';
import { spinNote } from '../where.js';

/** A diagram shows this many rows under the lowest cell that matters. */
const ROWS_BELOW = 3;

const SHAPES: Record<PieceType, [string, string]> = {
  I: ['....', 'IIII'],
  J: ['J..', 'JJJ'],
  L: ['..L', 'LLL'],
  O: ['OO', 'OO'],
  S: ['.SS', 'SS.'],
  T: ['.T.', 'TTT'],
  Z: ['ZZ.', '.ZZ'],
};

/** The stack in grey, so that the piece stands out, cut to the rows that matter. */
export function diagram(
  finding: Finding,
  which: 'played' | 'better',
  { game, words }: Hands,
): TemplateResult {
  const { stack, position: setup, played, better } = finding;
  const move = finding[which];
  const used = [...played.cells, ...better.cells, ...finding.cells].map(({ row }) => row);
  const floor = Math.min(setup.rows, Math.max(...used) + 1 + ROWS_BELOW);
  const top = Math.min(setup.rows - stack.length, ...used);
  const rows = fitted(stack, setup.rows - top, setup.cols).slice(0, floor - top);
  const drawn = (cells: Cell[], letter: string, otherwise: (cell: string) => string): string[] =>
    rows.map((letters, index) =>
      letters.replace(/./g, (cell, at: number) =>
        cells.some(({ row, col }) => row === top + index && col === at) ? letter : otherwise(cell),
      ),
    );
  const board = drawn(move.cells, move.type, (cell) => (cell === '.' ? '.' : 'X'));
  const marks =
    which === 'played' && finding.cells.length > 0 ? drawn(finding.cells, 'X', () => '.') : [];
  const label = which === 'played' ? words.youPlayed : words.better;
  return html`<figure>
    <tetris-viewer
      .board=${board}
      .marks=${marks}
      .label=${`${label}: ${placeInWords(move, setup.rows, words)}`}
      .theme=${game.theme}
      .skin=${game.skin}
    ></tetris-viewer>
    <figcaption>
      ${label}${move.hold ? ` (${game.strings.hold})` : ''}${spinNote(move, words)}
    </figcaption>
  </figure>`;
}

/** The pieces that were to come, in a row, where the reason depends on them. */
export function comingPieces({ next }: Finding, { game }: Hands): unknown {
  if (next.length === 0) return nothing;
  const board = [0, 1].map((row) => next.map((type) => SHAPES[type][row]).join('.'));
  return html`<div class="coming">
    <small>${game.strings.next}</small>
    <tetris-viewer
      .board=${board}
      .rows=${2}
      .label=${next.join(', ')}
      .theme=${game.theme}
      .skin=${game.skin}
    ></tetris-viewer>
  </div>`;
}
