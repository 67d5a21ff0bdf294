import type { Clear } from './rule-set.js';

/** How clears turn into lines of attack. */
export interface AttackTable {
  /** Whether a clear carries a back-to-back chain on. Any other breaks it. */
  chains(count: number, isSpin: boolean, isPerfect: boolean): boolean;
  /** The lines for the clear itself. */
  lines(clear: Clear): number;
  /** A chain whose count has reached this sends that count when it is broken. */
  chargedAt: number;
}

/** For one to four lines. */
const PLAIN = [0, 1, 2, 4];
const FULL_SPIN = [2, 4, 6];

const COMBO_LINES = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

const modern: AttackTable = {
  chains: (count, isSpin) => count === 4 || isSpin,
  lines: ({ count, spin, combo, backToBack, perfect }) =>
    (spin === 'full' ? FULL_SPIN : PLAIN)[count - 1] +
    COMBO_LINES[Math.min(combo, COMBO_LINES.length - 1)] +
    (backToBack ? 1 : 0) +
    (perfect ? 10 : 0),
  chargedAt: Infinity,
};

const league: AttackTable = {
  chains: (count, isSpin, isPerfect) => count === 4 || isSpin || isPerfect,
  lines({ count, spin, combo, backToBack, perfect, greyRows }) {
    const isSpin = spin !== 'none';
    const base = isSpin && count === 4 ? 10 : (spin === 'full' ? FULL_SPIN : PLAIN)[count - 1];
    const multiplied = Math.floor((base + Number(backToBack)) * (1 + combo / 4));
    const least = combo >= 43 ? 4 : combo >= 16 ? 3 : combo >= 6 ? 2 : Number(combo >= 2);
    const digs = greyRows > 0 && (isSpin || count === 4);
    return Math.max(multiplied, least) + Number(digs) + (perfect ? 5 : 0);
  },
  chargedAt: 4,
};

export const ATTACK_TABLES = { modern, league };

/** The lines that a chain of this count sends when it is broken. */
export const chargeOf = ({ chargedAt }: AttackTable, count: number): number =>
  count >= chargedAt ? count : 0;
