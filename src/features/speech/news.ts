import { wordsFor } from '../../element/board/deed.js';
import type { Deed } from '../../element/board/deed.js';
import type { Move } from '../../engine/actions.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { goalsInWords } from '../../kit/texts/goal.js';
import { sentences } from '../../kit/texts/sentences.js';
import { ANSWERS, columns, consequences, list, outline, toGo, way } from './phrases.js';
import type { Moment } from './phrases.js';

/** What has happened since the last message. */
export interface Happenings {
  deed: Deed;
  hasBegun?: boolean;
  travel?: 'undo' | 'redo';
  hasHeld?: boolean;
  /** A piece has come, or play has gone on with it. */
  isNewPiece?: boolean;
  move?: 'shift' | 'turn' | 'lower';
  /** A move that the player asked for, which may have come to nothing. */
  tried?: Move;
  /** The stack is near the top, and has just come there or taken another piece. */
  isInDanger?: boolean;
  /** More or fewer lines of garbage wait than at the last message. */
  hasNewIncoming?: boolean;
  beat?: number;
  secondsLeft?: number;
}

export const hasLanded = ({ piece, ghost }: Snapshot): boolean =>
  piece?.cells[0].row === ghost?.[0].row;

function ofDeed({ deed }: Happenings, moment: Moment, isFull: boolean): string {
  const { texts } = moment;
  const done = list(...Object.values(wordsFor(deed, texts)));
  const lead = isFull && deed.clear ? texts.fill('cleared', done) : done;
  return sentences(lead || (isFull && deed.lock && texts.words.placed), deed.clear && toGo(moment));
}

function ofPiece(
  { isNewPiece, move, deed, hasHeld }: Happenings,
  moment: Moment,
  isFull: boolean,
): string {
  const { now, texts } = moment;
  const { piece } = now;
  if (!piece || !(isNewPiece || move || deed.rise)) return '';
  if (move === 'lower' && !isNewPiece) {
    return list(
      hasLanded(now) && texts.words.landed,
      texts.fill('rowNumber', now.rows - piece.cells[3].row),
    );
  }
  const landing = isFull ? ANSWERS.landing(moment) : consequences(moment);
  // After words about the last piece, it must be clear that these are about another.
  const name = isFull && (deed.lock ?? hasHeld) ? texts.fill('nowPiece', piece.type) : piece.type;
  return list(
    isNewPiece && name,
    columns(moment),
    (isFull || move === 'turn') && way(moment),
    landing,
  );
}

function ofRefusal({ tried, move, isNewPiece, deed }: Happenings, { now, texts }: Moment): string {
  if (!tried || move || isNewPiece || deed.lock || !now.piece) return '';
  const wall = { left: 0, right: now.cols - 1 }[tried as string];
  if (tried === 'hold') return now.held ? texts.words.holdUsed : texts.words.blocked;
  if (tried === 'softDrop') return hasLanded(now) ? texts.words.landed : '';
  return now.piece.cells.some(({ col }) => col === wall) ? texts.words.wall : texts.words.blocked;
}

/** One message, with what matters most first, since the next message may cut it short. */
export function newsOf(happened: Happenings, moment: Moment, isFull: boolean): string {
  const { now, game, texts } = moment;
  const { words } = texts;
  const { deed, beat, secondsLeft } = happened;
  if (beat) return `${beat}`;
  const goal =
    happened.hasBegun &&
    game.goals.length > 0 &&
    `${words.target}: ${goalsInWords(game.goals, words, texts)}`;
  return sentences(
    happened.isInDanger &&
      list(words.danger, game.stackHeight > now.incoming && texts.fill('height', game.stackHeight)),
    secondsLeft !== undefined && texts.fill('secondsLeft', secondsLeft),
    deed.rise !== undefined && texts.fill('risen', deed.rise),
    happened.hasNewIncoming &&
      (now.incoming > 0 || !deed.rise) &&
      texts.fill('incoming', now.incoming),
    goal,
    goal && game.target.length > 0 && outline(moment),
    happened.travel && words[happened.travel],
    happened.hasHeld && `${words.hold}: ${now.held}`,
    happened.travel === 'undo' ? '' : ofDeed(happened, moment, isFull),
    ofRefusal(happened, moment),
    ofPiece(happened, moment, isFull),
  );
}
