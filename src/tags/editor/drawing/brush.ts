import type { Cell, PieceType } from '../../../engine/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { PIECE_TYPES } from '../../../kit/parsers.js';
import { gridOf, letterAt, paintsIn, pieceAround } from './cells.js';
import type { Paint } from './cells.js';
import { changed } from './edits.js';

export const LAYERS = ['board', 'target', 'piece'] as const;
export const TOOLS = ['paint', 'stamp', 'row'] as const;

export interface Brush {
  layer: (typeof LAYERS)[number];
  tool: (typeof TOOLS)[number];
  /** A piece's letter, `X` for grey, or `.` to erase. */
  letter: string;
  /** The piece that is stamped, and its clockwise turns. */
  type: PieceType;
  turn: number;
}

export const FIRST_BRUSH: Brush = {
  layer: 'board',
  tool: 'paint',
  letter: 'X',
  type: 'T',
  turn: 0,
};

export const isStamping = ({ layer, tool }: Brush): boolean =>
  layer === 'piece' || tool === 'stamp';

export function withChoice(old: Brush, choice: Partial<Brush>): Brush {
  const brush = { ...old, ...choice };
  const type = PIECE_TYPES.find((each) => each === choice.letter) ?? brush.type;
  // Whoever picks up whole pieces expects them in their own colours.
  const letter = isStamping(brush) && !isStamping(old) ? type : brush.letter;
  return { ...brush, type, letter };
}

/** As in fumen, a painted stroke that toggles and begins on its own colour erases. */
export type Effect = 'toggle' | 'draw' | 'erase';

export function brushFor(page: WholePosition, brush: Brush, start: Cell, effect: Effect): Brush {
  const { layer, tool, letter } = brush;
  const isOnOwnColor =
    layer !== 'piece' && tool === 'paint' && letterAt(page[layer], start, page) === letter;
  return effect === 'erase' || (effect === 'toggle' && isOnOwnColor)
    ? { ...brush, letter: '.' }
    : brush;
}

function withPiece(old: WholePosition, brush: Brush, at: Cell): WholePosition {
  if (brush.letter === '.') return changed(old, { piece: null });
  const cells = pieceAround(brush.type, brush.turn, at, old);
  const isFree = cells.every((cell) => letterAt(old.board, cell, old) === '.');
  return isFree ? changed(old, { piece: { type: brush.type, cells } }) : old;
}

function paintsOf(old: WholePosition, grid: string[], brush: Brush, path: Cell[]): Paint[] {
  const { tool, letter, type, turn } = brush;
  if (tool === 'stamp') {
    return pieceAround(type, turn, path[path.length - 1], old).map((cell) => ({ ...cell, letter }));
  }
  if (tool === 'paint') return path.map((cell) => ({ ...cell, letter }));
  return path.flatMap(({ row, col: gap }) =>
    Array.from({ length: old.cols }, (_, col) => {
      const there = letterAt(grid, { row, col }, old);
      return { row, col, letter: col === gap || letter === '.' ? '.' : there.replace('.', letter) };
    }),
  );
}

/** A position with one stroke on it. `path` is the cells that the brush has passed. */
export function stroked(old: WholePosition, brush: Brush, path: Cell[]): WholePosition {
  const { layer } = brush;
  if (layer === 'piece') return withPiece(old, brush, path[path.length - 1]);
  const paints = [...paintsIn(old[layer], old), ...paintsOf(old, old[layer], brush, path)];
  const next = changed(old, { [layer]: gridOf(paints, old) });
  const isCovered = next.piece?.cells.some((cell) => letterAt(next.board, cell, next) !== '.');
  return isCovered ? { ...next, piece: null } : next;
}
