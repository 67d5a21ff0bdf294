import type { Move } from '../../bot/index.js';
import { fill } from '../../kit/texts/locale.js';
import { placeInWords } from '../../kit/texts/place.js';
import type { CoachStrings } from './strings.js';

export const whereToPlay = (move: Move, rows: number, words: CoachStrings): string =>
  fill(move.hold ? words.holdThenPlay : words.playThere, placeInWords(move, rows, words));
