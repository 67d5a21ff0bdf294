import { PIECE_TYPES } from './pieces.js';
import type { PieceType } from './pieces.js';
import { roll } from './random.js';
import type { Random } from './random.js';

export interface Dealer extends Random {
  /** What is left in the bag. */
  bag: PieceType[];
  last: PieceType | null;
}

const CLASSIC_ORDER = ['T', 'J', 'Z', 'O', 'S', 'L', 'I'] as const;
const CLASSIC_IDS = { T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 };

export type Randomizer = 'bag' | 'uniform' | 'no-repeat' | 'classic';

export const RANDOMIZERS: Record<Randomizer, (dealer: Dealer) => PieceType> = {
  bag(dealer) {
    if (dealer.bag.length === 0) dealer.bag.push(...PIECE_TYPES);
    const { bag } = dealer;
    const index = roll(dealer, bag.length);
    const type = bag[index];
    bag[index] = bag[bag.length - 1];
    bag.pop();
    return type;
  },
  uniform: (dealer) => PIECE_TYPES[roll(dealer, 7)],
  'no-repeat'(dealer) {
    const others = PIECE_TYPES.filter((type) => type !== dealer.last);
    return others[roll(dealer, others.length)];
  },
  classic(dealer) {
    const first = CLASSIC_ORDER.at(roll(dealer, 8));
    if (first && first !== dealer.last) return first;
    return CLASSIC_ORDER[(roll(dealer, 8) + (dealer.last ? CLASSIC_IDS[dealer.last] : 0)) % 7];
  },
};
