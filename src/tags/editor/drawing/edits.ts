import type { Cell, PieceType } from '../../../engine/index.js';
import { parsePosition } from '../../../fumen/positions/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { isPattern, readGoals, withoutFullRows, writeGoals } from '../../../kit/parsers.js';
import type { Goal } from '../../../kit/parsers.js';
import type { Position } from '../../../fumen/index.js';
import { gridOf, isInside, paintsIn } from './cells.js';
import type { Paint, Well } from './cells.js';

// Changes to a whole page. Each gives a new position.

const MIRRORED: Partial<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export const goalsOf = ({ goal }: WholePosition): Goal[] => (goal ? readGoals(goal) : []);

/** A target becomes part of the goal as it is first drawn, and leaves it with its last cell. */
export function changed(old: WholePosition, changes: Position): WholePosition {
  const next = parsePosition({ ...old, goal: null, ...changes });
  if ('goal' in changes || old.target.length > 0 === next.target.length > 0) {
    return 'goal' in changes ? next : { ...next, goal: old.goal };
  }
  const others = goalsOf(old).filter(({ thing }) => thing !== 'target');
  const goals: Goal[] =
    next.target.length > 0 ? [...others, { thing: 'target', count: 1 }] : others;
  return { ...next, goal: writeGoals(goals) || null };
}

/** Moves every layer. Cells that leave the well are dropped, and so is a piece that is cut. */
function moved(old: WholePosition, move: (paint: Paint) => Paint, well: Well = old): WholePosition {
  const grid = (rows: string[]): string[] => gridOf(paintsIn(rows, old).map(move), well);
  const { piece } = old;
  const cells = piece?.cells.map((cell) => move({ ...cell, letter: piece.type }));
  const isWhole = cells?.every((cell) => isInside(cell, well));
  return changed(old, {
    rows: well.rows,
    cols: well.cols,
    board: grid(old.board),
    target: grid(old.target),
    marks: grid(old.marks),
    piece: cells && isWhole ? { type: cells[0].letter as PieceType, cells } : null,
  });
}

export const shifted = (old: WholePosition, by: Cell): WholePosition =>
  moved(old, (paint) => ({ ...paint, row: paint.row + by.row, col: paint.col + by.col }));

/** What is drawn stays on the floor, and at the left wall. */
export const resized = (old: WholePosition, well: Well): WholePosition =>
  moved(old, (paint) => ({ ...paint, row: paint.row + well.rows - old.rows }), well);

/** J and L change places, as do S and Z, in the queue too. So a puzzle stays the same puzzle. */
export function mirrored(old: WholePosition): WholePosition {
  const swap = (letters: string): string => letters.replace(/./g, (it) => MIRRORED[it] ?? it);
  return {
    ...moved(old, ({ row, col, letter }) => ({
      row,
      col: old.cols - 1 - col,
      letter: swap(letter),
    })),
    queue: swap(old.queue),
    held: old.held && (swap(old.held) as PieceType),
  };
}

/** As a game gets it: from before its piece, and without its full rows. */
export function playable(old: WholePosition): WholePosition {
  const cleared = (grid: string[]): string[] => withoutFullRows(grid, old.board, old.cols);
  const { board, target, marks, queue, held } = old;
  return changed(old, {
    board: cleared(board),
    target: cleared(target),
    marks: cleared(marks),
    piece: null,
    // A game deals from its queue, so a piece that is alone in hold goes there.
    ...(held && !queue && { queue: held, held: null }),
  });
}

function piecesAfter({ queue, held, piece }: WholePosition): Position {
  if (!piece || isPattern(queue)) return {};
  const [current = null, next] = [...queue] as PieceType[];
  if (piece.type === current) return { queue: queue.slice(1) };
  if (piece.type === held) return { held: current, queue: queue.slice(1) };
  return !held && piece.type === next ? { held: current, queue: queue.slice(2) } : {};
}

/** The next page: its piece has locked, and its lines are cleared. */
export function following(old: WholePosition): WholePosition {
  const { piece } = old;
  const locked = piece?.cells.map((cell) => ({ ...cell, letter: piece.type })) ?? [];
  const board = gridOf([...paintsIn(old.board, old), ...locked], old);
  return playable({ ...changed(old, { board, ...piecesAfter(old) }), comment: '' });
}
