import type { TetrisGame } from '../../element/index.js';
import type { EndReason } from '../../engine/index.js';
import type { PlayedRound, Side } from './record.js';

/** How a round came out. A round that was stopped has no verdict. */
export interface Verdict {
  winner: Side | null;
  isMatchOver: boolean;
}

interface End {
  reason: EndReason;
  score: number;
  replay: string | null;
}

/** Higher is better. Two boards that end in the same way are told apart by their scores, or not at all. */
function rankOf({ reason }: End, hasGoal: boolean): number {
  if (reason === 'won' || (reason === 'goal' && hasGoal)) return 2;
  return reason === 'top-out' || (reason === 'out-of-pieces' && hasGoal) ? 0 : 1;
}

/** Keeps the tally of two linked boards, from their events. */
export class Rounds {
  wins: [number, number] = [0, 0];
  /** Those that have counted towards the tally, draws too. */
  played: PlayedRound[] = [];
  /** Of the round that has just ended. */
  verdict: Verdict | undefined;
  #ends: (End | undefined)[] = [];
  #firstEnd: End | undefined;
  #firstTo = Infinity;
  /** As the round began. The boards' settings may be those of the next round by its end. */
  #terms: { hasGoal: boolean; isVersus: boolean }[] = [];
  /** Whether a round that counts has begun, and not ended. */
  isPlaying = false;

  /** Whether a round has been played, and the match goes on. */
  get isMidMatch(): boolean {
    return this.verdict ? !this.verdict.isMatchOver : Math.max(...this.wins) > 0;
  }

  reset(): void {
    this.played = [];
    this.wins = [0, 0];
    this.verdict = undefined;
    this.abandon();
  }

  /** The round under way will count for nobody. */
  abandon(): void {
    this.isPlaying = false;
  }

  /** Sets the wins that take the match. If a side has those already, the tally starts again. */
  aimAt(firstTo: number): void {
    this.#firstTo = firstTo;
    if (this.verdict?.isMatchOver || Math.max(...this.wins) < firstTo) return;
    this.played = [];
    this.wins = [0, 0];
    this.verdict = undefined;
  }

  begin(boards: TetrisGame[]): void {
    this.#terms = boards.map(({ goal, mode }) => ({
      hasGoal: goal !== null,
      isVersus: mode === 'versus',
    }));
    if (this.verdict?.isMatchOver) this.reset();
    this.verdict = undefined;
    this.#ends = [];
    this.#firstEnd = undefined;
    this.isPlaying = true;
  }

  /** Returns whether that has ended the round. */
  end(boards: TetrisGame[], side: Side, end: End): boolean {
    if (!this.isPlaying) return false;
    const ends = this.#ends;
    const ranks = (): number[] =>
      this.#terms.map(({ hasGoal }, each) => (ends[each] ? rankOf(ends[each], hasGoal) : 1));
    ends[side] = end;
    this.#firstEnd ??= end;
    if (!ends[1 - side]) {
      // In `versus` the boards end each other. Elsewhere, only a time limit is waited out.
      const isSettled = ranks()[side] !== 1 || end.reason === 'stopped';
      if (isSettled && this.#terms.every(({ isVersus }) => !isVersus)) {
        boards[1 - side].stop(ranks()[side] === 0 ? 'won' : 'stopped');
      }
      return false;
    }
    this.isPlaying = false;
    const [first, second] = ranks();
    // In `versus`, a board whose time is up stops the other, and that round counts.
    if (first === second && this.#firstEnd.reason === 'stopped') return true;
    const scores = ends.map((each) => (first === 0 ? 0 : (each?.score ?? 0)));
    const lead = first - second || scores[0] - scores[1];
    const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
    if (winner !== null) this.wins[winner]++;
    this.played.push({ winner, replays: ends.map((each) => each?.replay ?? null) });
    this.verdict = { winner, isMatchOver: winner !== null && this.wins[winner] >= this.#firstTo };
    return true;
  }
}
