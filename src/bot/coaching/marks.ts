import { CELL_LETTERS } from '../../engine/pieces.js';
import type { GameState } from '../../engine/state.js';
import { NO_PIECE } from '../moves/forms.js';
import { pieceIndex } from '../sight.js';
import { Outline } from '../solver/outline.js';
import type { OpenCell } from '../solver/outline.js';

/**
 * What is still to be built of a page's `marks`, with so many pieces at the most. Undefined if that
 * is nothing, or if a piece lies on the outline of another.
 */
export function outlineOf(
  { stack }: GameState,
  marks: readonly string[],
  pieces: number,
): Outline | undefined {
  const cells: OpenCell[] = [];
  for (const [y, row] of [...marks].reverse().entries()) {
    for (const [x, wanted] of [...row.slice(0, stack.cols)].entries()) {
      const there = CELL_LETTERS[stack.cells[y * stack.cols + x]];
      if (wanted === '.') continue;
      if (there === '.') {
        cells.push({ x, y, piece: wanted === 'X' ? NO_PIECE : pieceIndex(wanted) });
      } else if (there !== wanted && there !== 'X' && wanted !== 'X') return undefined;
    }
  }
  return cells.length > 0 ? new Outline(cells, Math.max(0, cells.length - pieces * 4)) : undefined;
}
