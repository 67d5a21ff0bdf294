import { analyse, inSlices } from '../../../bot/coaching/index.js';
import type { Analysis, Finding, Limits } from '../../../bot/coaching/index.js';
import type { TetrisGame } from '../../../element/index.js';
import type { GameEvents } from '../../../engine/index.js';
import { createTrial } from './trial.js';

/** Milliseconds of work at a time. */
const SLICE = 20;
/** Progress is drawn after so many pieces. */
const BETWEEN_DRAWINGS = 20;

type End = GameEvents['game-over'] & { replay: string };

/** The review of one finished game, from its first moment of work. */
export class Review {
  readonly end: End;

  analysis: Analysis | undefined;
  /** From 0 to 1. */
  progress = 0;
  /** The index of the piece at which the replay stands, while the plot has put it there. */
  cursor: number | undefined;
  /** The moment that is being tried, and whether its first piece has been played as the better move. */
  trial: { finding: Finding; game: TetrisGame; isRight?: boolean } | undefined;
  /** Whether the replay on screen is this game's, and has stood still since the last seek. */
  #isOnScreen = false;
  readonly #game: TetrisGame;

  readonly #changed: () => void;
  readonly #abort = new AbortController();

  constructor(game: TetrisGame, end: End, limits: Limits, changed: () => void) {
    const { signal } = this.#abort;
    const { previews, marks } = game;
    const onPiece = (count: number): void => {
      this.progress = count / end.pieces;
      if (count % BETWEEN_DRAWINGS === 0) changed();
    };
    this.end = end;
    this.#game = game;

    this.#changed = changed;
    inSlices(analyse(end.replay, { previews, limits, marks }, onPiece), SLICE, () =>
      signal.throwIfAborted(),
    ).then(
      (analysis) => {
        this.analysis = analysis;
        changed();
      },
      (error: unknown) => signal.aborted || reportError(error),
    );
  }

  cancel(): void {
    this.#abort.abort();
  }

  /** Shows the replay, paused as that piece came. */
  seek(index: number): void {
    const game = this.#game;
    if (!this.#isOnScreen) game.watch(this.end.replay);
    game.pause();
    game.seek(this.analysis?.points[index].at ?? 0);
    this.#isOnScreen = true;
    this.cursor = index;
    this.#changed();
  }

  /** Call at each change of the game's status. */
  noteStatus(): void {
    this.#isOnScreen = false;
    this.cursor = undefined;
  }

  /** Returns the practice game in which the moment is tried. */
  tryOut(finding: Finding): TetrisGame {
    const game = createTrial(this.#game, finding, (isRight) => {
      if (this.trial) this.trial.isRight = isRight;
      this.#changed();
    });
    this.trial = { finding, game };
    this.#changed();
    return game;
  }

  endTrial(): void {
    this.trial = undefined;
    this.#changed();
  }
}
