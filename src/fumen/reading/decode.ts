import { createActionDecoder } from 'tetris-fumen/lib/action.js';
import { createCommentParser } from 'tetris-fumen/lib/comments.js';
import { isMinoPiece, parsePieceName } from 'tetris-fumen/lib/defines.js';
import type { InnerOperation } from 'tetris-fumen/lib/defines.js';
import { createNewInnerField, getBlockXYs } from 'tetris-fumen/lib/inner_field.js';
import type { InnerField } from 'tetris-fumen/lib/inner_field.js';
import { Quiz } from 'tetris-fumen/lib/quiz.js';
import { refuse } from '../../engine/options/parsers.js';
import type { PieceType } from '../../engine/pieces.js';
import { readQuiz } from './quiz.js';

// The library's own `decode` takes each digit off the front of an array, which for a long fumen
// takes many seconds, and it cannot be stopped at a limit. So its parts are driven from here.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const WIDTH = 10;
/** A cell is written as its change from the page before, plus this. */
const UNCHANGED = 8;

/** The rows of each version's field, above its one garbage row. */
export const HEIGHTS: Partial<Record<string, number>> = { '115': 23, '110': 21 };

export interface DecodedPage {
  /** Rows of letters, top first, without the empty ones on top. */
  board: string[];
  /** Its cells count rows up from the floor. */
  piece: { type: PieceType; cells: { x: number; y: number }[] } | null;
  /** Whether the piece stays for the next page. */
  locks: boolean;
  /** The quiz as it stands on this page, or ''. */
  quiz: string;
  /** What the comment says besides. */
  comment: string;
  /** Whether the data says that more pages follow. */
  expectsMore: boolean;
}

/** Numbers in base 64, with the lowest digit first. */
class Digits {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text.replaceAll('?', '');
  }

  get isAtEnd(): boolean {
    return this.#at === this.#text.length;
  }

  take(count: number): number {
    const digits = [...this.#text.slice(this.#at, (this.#at += count))];
    if (digits.length < count) refuse('');
    return digits.reduceRight((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);
  }
}

/** Applies a page's runs of changes. Returns whether there were any. */
function readChanges(digits: Digits, field: InnerField, height: number): boolean {
  const size = (height + 1) * WIDTH;
  for (let cell = 0; cell < size;) {
    const run = digits.take(2);
    const [change, length] = [Math.floor(run / size) - UNCHANGED, (run % size) + 1];
    if (change === 0 && length === size) return false;
    for (const end = cell + length; cell < end; cell++) {
      field.addNumber(cell % WIDTH, height - 1 - Math.floor(cell / WIDTH), change);
    }
  }
  return true;
}

/** Each five digits hold four characters. */
function readComment(digits: Digits): string {
  const { decode } = createCommentParser();
  const length = digits.take(2);
  const fours = Array.from({ length: Math.ceil(length / 4) }, () => decode(digits.take(5)));
  return unescape(fours.join('').slice(0, length));
}

/** Throws for a cell that cannot be. */
function rowsOf(field: InnerField): string[] {
  const letters = field.toFieldNumberArray().map(parsePieceName).join('').replaceAll('_', '.');
  const rows = (letters.match(/.{10}/g) ?? []).reverse();
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}

function quizIn(comment: string): Quiz | undefined {
  try {
    return Quiz.isQuizComment(comment) ? new Quiz(comment) : undefined;
  } catch {
    return undefined;
  }
}

/** A quiz stays as it is if the piece is not one that it offers. */
function quizAfter(quiz: Quiz, { type }: InnerOperation): Quiz {
  try {
    const current = quiz.nextIfEnd();
    return current.operate(current.getOperation(type));
  } catch {
    return quiz.format();
  }
}

/** Gives a fumen's pages one by one, and throws where it is cut or damaged. */
export function* decodePages(data: string, height: number): Generator<DecodedPage> {
  const digits = new Digits(data);
  const actions = createActionDecoder(WIDTH, height, 1);
  const field = createNewInnerField();
  let [quizText, comment, unchangedPages] = ['', '', 0];
  let quiz: Quiz | undefined;
  // Pages share their board until it changes.
  let board: string[] | undefined;
  while (!digits.isAtEnd) {
    if (unchangedPages > 0) unchangedPages--;
    else if (readChanges(digits, field, height)) board = undefined;
    else unchangedPages = digits.take(1);

    const { piece, lock, rise, mirror, comment: hasComment } = actions.decode(digits.take(3));
    if (hasComment) {
      const written = readComment(digits);
      // The library takes every space out of a quiz, so it is not given the words that follow one.
      comment = readQuiz(written)?.rest ?? written;
      quizText = written.slice(0, written.length - comment.length);
      quiz = quizIn(quizText);
    } else if (quiz) quizText = quiz.format().toString();
    const hasPiece = isMinoPiece(piece.type);
    const cells = hasPiece ? getBlockXYs(piece.type, piece.rotation, piece.x, piece.y) : [];
    if (cells.some(({ x, y }) => x < 0 || x >= WIDTH || y < -1)) refuse('');
    const type = parsePieceName(piece.type) as PieceType;
    yield {
      board: (board ??= rowsOf(field)),
      piece: hasPiece ? { type, cells } : null,
      locks: lock,
      quiz: quizText,
      comment,
      expectsMore: unchangedPages > 0,
    };

    if (!lock) continue;
    if (quiz?.canOperate()) quiz = hasPiece ? quizAfter(quiz, piece) : quiz.format();
    if (hasPiece) field.fill(piece);
    field.clearLine();
    if (rise) field.riseGarbage();
    if (mirror) field.mirror();
    board = undefined;
  }
}
