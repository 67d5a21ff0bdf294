import type { GameState } from '../../engine/state.js';
import { contradicts } from '../../engine/target.js';
import { NO_PIECE } from '../moves/forms.js';
import { pieceIndex } from '../sight.js';
import { Outline } from '../solver/outline.js';

/**
 * What is still to be built of a grid of marks, with so many pieces at the most. Undefined
 * if a piece lies on the outline of another.
 */
export function outlineOf(
  { stack }: GameState,
  marks: readonly string[],
  pieces: number,
): Outline | undefined {
  if (contradicts(stack.toRows(stack.height), marks)) return undefined;
  const cells = [...marks]
    .reverse()
    .flatMap((row, y) =>
      [...row].flatMap((wanted, x) =>
        wanted === '.' || stack.isFilled(x, y)
          ? []
          : { x, y, piece: wanted === 'X' ? NO_PIECE : pieceIndex(wanted) },
      ),
    );
  return new Outline(cells, Math.max(0, cells.length - pieces * 4));
}

/** The game's `target`, top first, where it now lies. */
export const targetRowsOf = ({ target }: GameState): string[] =>
  [...(target?.rows ?? [])].reverse();
