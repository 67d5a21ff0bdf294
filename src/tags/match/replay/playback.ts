import type { TetrisGame } from '../../../element/index.js';
import { createPrivateGame } from '../../private-game.js';
import type { MatchRecord, TimedRound } from '../record.js';
import type { Verdict } from '../rounds.js';

type Looks = Partial<Pick<TetrisGame, 'theme' | 'skin'>>;

/** Milliseconds for which a round's end stays on show. */
const REST = 2000;
const SPEEDS = [1, 2, 4, 0.5];
/** A tab that was hidden goes on from where it was. */
const LONGEST_STEP = 250;

/** A recorded match on one timeline, in two boards of its own. Times are in milliseconds. */
export class Playback {
  readonly record: MatchRecord<TimedRound>;
  readonly boards: TetrisGame[];
  /** When each round begins. */
  readonly starts: number[] = [];
  readonly length: number;
  time = 0;
  speed = 1;
  readonly #changed: () => void;
  /** For each board, the way to take back its round. */
  readonly #loans: (() => void)[] = [];
  #frame: number | undefined;

  constructor(
    record: MatchRecord<TimedRound>,
    document: Document,
    looks: Looks,
    changed: () => void,
  ) {
    this.record = record;
    this.#changed = changed;
    this.boards = [0, 1].map(() => {
      const board = Object.assign(createPrivateGame(document), {
        ...looks,
        touchControls: 'off',
        without: 'start options scores help fullscreen',
        mode: 'versus',
      });
      board.toggleAttribute('inert', true);
      return board;
    });
    this.length = record.rounds.reduce(
      (start, { length }) => (this.starts.push(start), start + length + REST),
      0,
    );
    this.#showMoment();
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined;
  }

  get wins(): [number, number] {
    const decided = this.record.rounds.slice(0, this.#index + Number(this.#hasRoundEnded));
    const count = (side: number): number => decided.filter(({ winner }) => winner === side).length;
    return [count(0), count(1)];
  }

  get verdict(): Verdict | undefined {
    if (!this.#hasRoundEnded) return undefined;
    const { winner } = this.record.rounds[this.#index];
    return { winner, isMatchOver: Math.max(...this.wins) >= this.record.firstTo };
  }

  seek(time: number): void {
    this.time = Math.max(0, Math.min(time, this.length));
    this.#showMoment();
    this.#changed();
  }

  /** From its end it plays again. */
  toggle(): void {
    if (this.isPlaying) return this.pause();
    if (this.time === this.length) this.seek(0);
    this.#playFrom(performance.now());
    this.#changed();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    this.#changed();
  }

  nextRound(): void {
    this.seek(this.starts.at(this.#index + 1) ?? this.length);
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#changed();
  }

  get #index(): number {
    return Math.max(0, this.starts.filter((start) => start <= this.time).length - 1);
  }

  get #hasRoundEnded(): boolean {
    const round = this.record.rounds.at(this.#index);
    return round !== undefined && this.time > this.starts[this.#index] + round.length;
  }

  #playFrom(before: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      this.seek(this.time + Math.min(now - before, LONGEST_STEP) * this.speed);
      if (this.time < this.length) this.#playFrom(now);
      else this.pause();
    });
  }

  #showMoment(): void {
    const index = this.#index;
    this.boards.forEach((board, side) => {
      const replay = this.record.rounds.at(index)?.replays[side] ?? null;
      if (board.replay !== replay) {
        this.#loans[side]?.();
        this.#loans[side] = board.lend({ replay });
      }
      board.seek(this.time - (this.starts.at(index) ?? 0));
    });
  }
}
