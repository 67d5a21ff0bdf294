import { encoder, Field, Mino } from 'tetris-fumen';
import type { EncodePage } from 'tetris-fumen';
import type { Action } from '../engine/actions.js';
import type { Game } from '../engine/game.js';
import { isRecord, refuse } from '../engine/options/parsers.js';
import { isPattern } from '../engine/options/queue.js';
import { createShape } from '../engine/pieces.js';
import { positionsOfMoves, positionsOfReplay } from './positions/played.js';
import { parsePosition, turnOf } from './positions/position.js';
import type { Position, WholePosition } from './positions/position.js';
import { readQuiz } from './reading/quiz.js';
import { MAX_PAGES, placedFrom } from './reading/read.js';

type Source =
  | Position
  | readonly Position[]
  | string
  | { game: Game; moves: readonly { actions: readonly Action[] }[] };

const [COLS, ROWS] = [10, 23];
/** Of a comment as it is stored, where a letter outside Latin takes six. */
const LONGEST_COMMENT = 4095;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

function operationOf({ piece, rows }: WholePosition): EncodePage['operation'] {
  if (!piece) return undefined;
  const rotation = ROTATIONS[turnOf(piece.type, piece.cells)];
  const own = createShape(new Mino(piece.type, rotation, 0, 0).positions());
  const wanted = createShape(piece.cells.map(({ row, col }) => ({ x: col, y: rows - 1 - row })));
  if (wanted.top >= ROWS) refuse(`A fumen has ${ROWS} rows, and its piece is higher.`);
  return { type: piece.type, rotation, x: wanted.left - own.left, y: wanted.bottom - own.bottom };
}

function fieldOf({ board, cols }: WholePosition): Field {
  if (cols !== COLS) refuse(`A fumen has ${COLS} columns, and this well has ${cols}.`);
  const rows = board
    .map((row) => row.padEnd(COLS, '.'))
    .join('')
    .replace(/^(\.{10})+/, '');
  if (rows.length > ROWS * COLS) refuse(`A fumen has ${ROWS} rows, and its board is higher.`);
  return Field.create(rows.replaceAll('.', '_'));
}

/** A quiz has no way to hold a pattern. */
function commentOf({ queue, held, comment }: WholePosition, hasQuiz: boolean): string {
  const quiz =
    hasQuiz && (queue || held) && !isPattern(queue)
      ? `#Q=[${held ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}`
      : '';
  const whole = quiz && comment ? `${quiz};${comment}` : quiz || comment;
  if (whole.startsWith('#Q=') && !readQuiz(whole)) {
    refuse('Its comment begins with #Q=, but is no quiz.');
  }
  return escape(whole).length <= LONGEST_COMMENT
    ? whole
    : refuse(
        'Its comment is too long for a fumen, which holds about 2,500 Latin letters or 680 others.',
      );
}

/** Whether each queue is only what the pages go on to place, as in a fumen that has no quiz. */
function impliesQueues(positions: WholePosition[]): boolean {
  const placed = placedFrom(positions.map(({ piece }) => piece?.type));
  return positions.every(({ queue, held }, index) => queue === placed[index] && !held);
}

function pagesOf(source: Source): { positions: WholePosition[]; hasQuiz: boolean } {
  if (typeof source === 'string') return { positions: positionsOfReplay(source), hasQuiz: true };
  if (isRecord(source) && 'game' in source) {
    return { positions: positionsOfMoves(source.game, source.moves), hasQuiz: true };
  }
  const list: unknown[] = Array.isArray(source) ? source : [source];
  if (list.length === 0 || list.length > MAX_PAGES) refuse('Use 1 to 10,000 positions.');
  const positions = list.map(parsePosition);
  return { positions, hasQuiz: !impliesQueues(positions) };
}

/**
 * A v115 fumen of a position, a list of them, a replay, or a game with moves to play in it.
 * @throws RangeError for what a fumen cannot hold, such as a well that is not 10 wide.
 */
export function toFumen(source: Source): string {
  const { positions, hasQuiz } = pagesOf(source);
  const pages = positions.map((position, index) => {
    try {
      const [field, operation] = [fieldOf(position), operationOf(position)];
      // The encoder follows a quiz, as readers do, only if it is told that pieces lock.
      return { field, operation, comment: commentOf(position, hasQuiz), flags: { lock: true } };
    } catch (error) {
      refuse(`Page ${index + 1}: ${(error as Error).message}`);
    }
  });
  return encoder.encode(pages);
}
