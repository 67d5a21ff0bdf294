import { fill } from '../../../kit/texts/locale.js';
import type { CoachStrings } from '../strings.js';
import { whereToPlay } from '../where.js';
import type { Review } from './review.js';

/** A game with no goal must be this long to show how well it was played. */
const FEWEST_PIECES = 10;
/** In a race, finesse faults in more than this share of the pieces have cost real time. */
const TIDY_SHARE = 0.1;

function verdictOn({ analysis, end }: Review, words: CoachStrings): string {
  if (!analysis) return words.reviewing;
  const { findings, fate, hasCostlyMove, isRace, hasGoal } = analysis;
  const { reason, pieces, stats } = end;
  if (!findings) return words.notCovered;
  if (findings.length > 0) return fill(words.momentCount, findings.length);
  if (fate && reason !== 'goal') {
    return { open: words.stillSolvable, unsolvable: words.noSolution, unknown: words.fateUnknown }[
      fate
    ];
  }
  if (isRace && stats.finesseFaults > pieces * TIDY_SHARE) {
    return `${words.noMoments} ${fill(words.wastefulPieces, stats.finesseFaults)}`;
  }
  const wentWell = hasGoal ? reason === 'goal' : reason !== 'top-out' && pieces >= FEWEST_PIECES;
  return wentWell && !hasCostlyMove ? words.wellPlayed : words.noMoments;
}

/** What the coach says of the whole game, or of the moment that is being tried. */
export function summaryOf(review: Review, words: CoachStrings): string {
  const { trial } = review;
  if (!trial) return verdictOn(review, words);
  if (trial.isRight !== undefined) return trial.isRight ? words.wellDone : words.notTheMove;
  return whereToPlay(trial.finding.better, trial.finding.position.rows, words);
}
