import { remember, remembered, tryTo } from '../storage.js';

// A round in play is kept in the browser, so that it goes on after a reload, or in a new tab.

const KEY = 'tetris-rounds';
/** One browser may sit at several tables, or on both sides of one. */
const MOST = 4;

const all = () => tryTo(() => JSON.parse(remembered(KEY))) ?? [];
const isSame = (a, b) => a.seed === b.seed && a.seat === b.seat;

export const keptRound = (wanted) => all().find((round) => isSame(round, wanted));

export function keepRound(round) {
  const others = all().filter((other) => !isSame(other, round));
  remember(KEY, JSON.stringify([round, ...others].slice(0, MOST)));
}
