import type { Cell } from '../../engine/events.js';
import { parseGoal } from '../../engine/goals.js';
import { parseGrid } from '../../engine/options/cells.js';
import {
  fieldsOf,
  listOf,
  oneOf,
  refuse,
  text,
  wholeNumber,
} from '../../engine/options/parsers.js';
import type { OptionTable } from '../../engine/options/resolve.js';
import { resolveStrictly, SETUP_OPTIONS } from '../../engine/options/setup.js';
import { MAX_SIZE, MIN_SIZE } from '../../engine/options/sizes.js';
import { createShape, outlineOf, PIECE_TYPES } from '../../engine/pieces.js';
import type { PieceType } from '../../engine/pieces.js';
import { modern } from '../../engine/rules/modern.js';
import { HIDDEN_ROWS } from '../../engine/stack.js';
import { superRotation } from '../../engine/super-rotation.js';

/** A position in a game, as plain data. Each field is written as the game's setting of that name is. */
export interface Position {
  /** It may have full rows. */
  board?: string | readonly string[];
  rows?: number;
  cols?: number;
  queue?: string;
  held?: PieceType | null;
  goal?: string | null;
  target?: string | readonly string[];
  marks?: string | readonly string[];
  /** The piece that is placed on this page. It is not part of `board`. */
  piece?: { type: PieceType; cells: Cell[] } | null;
  comment?: string;
}

/** The same as it reads back, with every field. */
export interface WholePosition extends Required<Position> {
  board: string[];
  target: string[];
  marks: string[];
}

type Well = Pick<WholePosition, 'rows' | 'cols'>;

const USUAL: Well = { rows: 20, cols: 10 };

const grid = {
  parse: (value: unknown, { rows, cols }: Well): string[] => parseGrid(value, rows, cols),
  default: (): string[] => [],
};

/** The turn of a piece that has these cells, whose rows count down, or -1. */
export function turnOf(type: PieceType, cells: readonly Cell[]): number {
  const outline = outlineOf(createShape(cells.map(({ row, col }) => ({ x: col, y: -row }))));
  return superRotation.shapes[type].findIndex((shape) => outlineOf(shape) === outline);
}

function parsePiece(value: unknown, { rows, cols }: Well): WholePosition['piece'] {
  const cell = fieldsOf<Cell>({
    row: wholeNumber(-HIDDEN_ROWS, rows - 1),
    col: wholeNumber(0, cols - 1),
  });
  const { type, cells } = fieldsOf({ type: oneOf(PIECE_TYPES), cells: listOf(4, 4, cell) })(value);
  if (turnOf(type, cells) < 0) refuse(`Its cells are not those of the piece ${type}.`);
  return { type, cells: cells.sort((a, b) => a.row - b.row || a.col - b.col) };
}

export const POSITION_OPTIONS: OptionTable<WholePosition> = {
  rows: { parse: wholeNumber(MIN_SIZE, MAX_SIZE), default: () => USUAL.rows },
  cols: { parse: wholeNumber(MIN_SIZE, MAX_SIZE), default: () => USUAL.cols },
  board: grid,
  queue: SETUP_OPTIONS.queue,
  held: { parse: oneOf(PIECE_TYPES), default: () => null },
  target: SETUP_OPTIONS.target,
  goal: {
    parse: (value, { target }) => parseGoal(value, modern, target.length > 0),
    default: ({ target }) => (target.length > 0 ? 'target' : null),
  },
  marks: grid,
  piece: { parse: parsePiece, default: () => null },
  comment: { parse: text, default: () => '' },
};

/** @throws RangeError at the first bad or unknown field. */
export function parsePosition(value: unknown): WholePosition {
  const position = resolveStrictly(POSITION_OPTIONS, value);
  // White space alone is no setting, but it is a comment.
  const { comment } = value as Position;
  return typeof comment === 'string' ? { ...position, comment } : position;
}

/** A page whose piece counts its rows up from the floor. The well grows if the page is too tall for it. */
export function withFloorRows(
  board: string[],
  piece: { type: PieceType; cells: { x: number; y: number }[] } | null,
  least = USUAL.rows,
): Pick<WholePosition, 'board' | 'rows' | 'piece'> {
  const rows = Math.max(least, board.length, ...(piece?.cells.map(({ y }) => y + 1) ?? []));
  const cells = (piece?.cells ?? [])
    .map(({ x, y }) => ({ row: rows - 1 - y, col: x }))
    .sort((a, b) => a.row - b.row || a.col - b.col);
  // A fumen's piece may reach into the garbage row under the floor, where no game has one.
  const isInWell = cells.every(({ row }) => row < rows);
  return { board, rows, piece: piece && isInWell ? { type: piece.type, cells } : null };
}
