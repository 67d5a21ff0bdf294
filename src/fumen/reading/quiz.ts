import type { PieceType } from '../../engine/pieces.js';

export interface Quiz {
  held: PieceType | null;
  queue: string;
  /** What else the comment says. */
  rest: string;
}

const PIECE = '[IJLOSTZ]';
const ONE = String.raw`\s*(?:(${PIECE})\s*)?`;
/** After a space, only a whole word of piece letters counts, so that "So what?" adds no S and O. */
const COMING = String.raw`\s*(${PIECE}*(?:\s+${PIECE}+(?![^\s;]))*)`;

/** `#Q=[held](current)coming;` */
const QUIZ = new RegExp(String.raw`^#Q=\s*\[${ONE}\]\s*\(${ONE}\)${COMING}\s*;?\s*`, 'i');

/** A comment may chain several quizzes. As in fumen, the first that has a piece left is in play. */
export function readQuiz(comment: string): Quiz | null {
  const match = QUIZ.exec(comment);
  if (!match) return null;
  const [held, current, coming] = match
    .slice(1)
    .map((part = '') => part.replace(/\s/g, '').toUpperCase());
  const after = comment.slice(match[0].length);
  const next = readQuiz(after);
  if (next && !(held + current + coming)) return next;
  // With no current piece, the held one takes its place.
  return {
    held: current ? (held as PieceType | '') || null : null,
    queue: (current || held) + coming,
    rest: next?.rest ?? after,
  };
}
