import type { TetrisGame } from '../../element/index.js';
import type { Snapshot } from '../../engine/index.js';
import type { FigureName } from '../../kit/figure-names.js';
import { impliedBy, isRankedByTime } from '../../kit/implied.js';
import { goalsInWords } from '../../kit/texts/goal.js';
import type { Numbers } from '../../kit/texts/numbers.js';

/** What a figure is made from. */
export interface Reading extends Snapshot {
  game: TetrisGame;
  numbers: Numbers;
}

const ratio = (count: number, per: number): number => (per > 0 ? count / per : 0);

/** It counts down to a time limit, and has tenths where the game's own clock has. */
function time({ setup, duration, numbers }: Reading): string {
  const { timeLimit, hasClock } = impliedBy(setup);
  return numbers.time(
    timeLimit === null ? duration : Math.max(0, timeLimit - duration),
    hasClock ? 1 : 0,
  );
}

function best({ game, setup, numbers }: Reading): string {
  const first = game.highScores.at(0);
  // The top ten is of the game's settings, and a replay or a set-up of its own may be on screen.
  const isSame = (['mode', 'rules', 'rows', 'startLevel'] as const).every(
    (name) => JSON.stringify(setup[name]) === JSON.stringify(game[name]),
  );
  if (!first || !isSame || (game.cols !== 'auto' && game.cols !== setup.cols)) return '–';
  return isRankedByTime(game.mode) ? numbers.time(first.duration, 2) : numbers.number(first.score);
}

function goal({ game, setup, numbers }: Reading): string {
  return goalsInWords(impliedBy(setup).goals, game.strings, numbers);
}

export const FIGURES = {
  goal,
  score: ({ score, numbers }): string => numbers.number(score),
  level: ({ level, numbers }): string => numbers.number(level),
  lines: ({ lines, numbers }): string => numbers.number(lines),
  time,
  best,
  pps: ({ pieces, duration, numbers }): string => numbers.number(ratio(pieces, duration / 1000), 2),
  kpp: ({ stats, pieces, numbers }): string => numbers.number(ratio(stats.keys, pieces), 2),
  apm: ({ stats, duration, numbers }): string =>
    numbers.number(ratio(stats.attack, duration / 60_000), 1),
  sent: ({ sent, numbers }): string => numbers.number(sent),
  faults: ({ stats, numbers }): string => numbers.number(stats.finesseFaults),
} satisfies Record<FigureName, (reading: Reading) => string>;

/** The figures that change while nothing happens. */
export const TICKING = ['time', 'pps', 'apm'];
