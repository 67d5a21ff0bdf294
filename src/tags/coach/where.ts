import type { Move } from '../../bot/index.js';
import { fill } from '../../kit/texts/locale.js';
import { placeInWords } from '../../kit/texts/place.js';
import type { CoachStrings } from './strings.js';

/** As " (T-spin)", since the same cells can also be reached without a spin. Empty for a plain move. */
export const spinNote = ({ type, spin }: Move, words: CoachStrings): string =>
  spin === 'none' ? '' : ` (${fill(words.pieceSpin, type)})`;

export const whereToPlay = (move: Move, rows: number, words: CoachStrings): string =>
  fill(
    move.hold ? words.holdThenPlay : words.playThere,
    placeInWords(move, rows, words) + spinNote(move, words),
  );
