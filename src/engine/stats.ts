import type { Lock } from './rules/rule-set.js';

export interface Stats {
  /** Presses and performed actions, not repeats. */
  keys: number;
  /** Pieces that took more shift and turn presses than they needed. */
  finesseFaults: number;
  /** Singles, doubles, triples and fours. */
  clears: [number, number, number, number];
  /** Spins that cleared. */
  spins: number;
  /** Emptied wells. */
  perfects: number;
  maxCombo: number;
  maxBackToBack: number;
  /** Lines of attack before cancelling, in any mode. */
  attack: number;
  /** Lines given to `addGarbage`. */
  received: number;
}

export const createStats = (): Stats => ({
  keys: 0,
  finesseFaults: 0,
  clears: [0, 0, 0, 0],
  spins: 0,
  perfects: 0,
  maxCombo: 0,
  maxBackToBack: 0,
  attack: 0,
  received: 0,
});

export const copyOfStats = (stats: Stats): Stats => ({ ...stats, clears: [...stats.clears] });

export function countClear(stats: Stats, lock: Lock, attack: number): void {
  stats.clears[lock.count - 1]++;
  stats.spins += Number(lock.spin !== 'none');
  stats.perfects += Number(lock.perfect);
  stats.maxCombo = Math.max(stats.maxCombo, lock.combo);
  stats.maxBackToBack = Math.max(stats.maxBackToBack, lock.chain);
  stats.attack += attack;
}
