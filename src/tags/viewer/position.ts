import type { Cell, PieceType } from '../../engine/index.js';
import type { FumenPage } from '../../fumen/reading/index.js';
import {
  fieldsOf,
  listOf,
  MAX_SIZE,
  oneOf,
  PIECE_TYPES,
  refuse,
  text,
  wholeNumber,
} from '../../kit/parsers.js';

/** One page of a viewer. */
export interface Position extends FumenPage {
  /** What a live game shows beside its well. */
  live?: { next: PieceType[]; incoming: number; due: number };
}

export const plainPosition = (board: string[]): Position => ({
  board,
  piece: null,
  comment: '',
  held: null,
  queue: '',
});

export const heightOf = ({ board, piece }: Position): number =>
  Math.max(board.length, ...(piece?.cells.map(({ y }) => y + 1) ?? []));

const pieceType = oneOf(PIECE_TYPES);
const coordinate = wholeNumber(-MAX_SIZE, MAX_SIZE);
const fourCells = listOf(4, 4, fieldsOf<Cell>({ row: coordinate, col: coordinate }));

/** A piece is drawn in a box of 4 × 4. */
function cells(value: unknown): Cell[] {
  const all = fourCells(value);
  const suits = (a: Cell, b: Cell): boolean => {
    const apart = Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
    return a === b || (apart > 0 && apart < 4);
  };
  return all.every((a) => all.every((b) => suits(a, b))) ? all : refuse('');
}

const snapshotFields = fieldsOf({
  board: listOf(1, MAX_SIZE, (row) =>
    /^[.IJLOSTZX]{1,200}$/.test(text(row)) ? text(row) : refuse(''),
  ),
  piece: (value) => (value ? fieldsOf({ type: pieceType, cells })(value) : null),
  held: (value) => (value ? pieceType(value) : null),
  next: (value) => listOf(0, 6, pieceType)(value ?? []),
  incoming: (value) => wholeNumber(0, 1000)(value ?? 0),
  due: (value) => wholeNumber(0, 1000)(value ?? 1000),
});

/** A game's `snapshot()`. It may have come over a network, so nothing in it is trusted. */
export function readSnapshot(value: unknown): Position {
  const { board, piece, held, next, incoming, due } = snapshotFields(value);
  return {
    board,
    piece: piece && {
      type: piece.type,
      cells: piece.cells.map(({ row, col }) => ({ x: col, y: board.length - 1 - row })),
    },
    comment: '',
    held,
    queue: (piece?.type ?? '') + next.join(''),
    live: { next, incoming, due },
  };
}
