import { Adviser, inSlices, stepsOf } from '../../../bot/coaching/index.js';
import type { Advice, Limits, Step } from '../../../bot/coaching/index.js';
import type { TetrisGame } from '../../../element/index.js';
import { Game } from '../../../engine/index.js';
import type { ModeName } from '../../../engine/index.js';
import { marksOf } from '../cells.js';

/** Milliseconds of thought at a time. Nothing falls in these modes, so haste matters more than frames. */
const SLICE = 16;
/** Progress is drawn in so many steps. */
const PROGRESS_STEPS = 40;

export const hasHints = (mode: ModeName): boolean => mode === 'practice' || mode === 'puzzle';

/** Whether a game is under way in which hints are given, to a person. */
export function isHintable(element: TetrisGame): boolean {
  const { status, setup } = element.snapshot();
  return !element.autoplay && (status === 'playing' || status === 'paused') && hasHints(setup.mode);
}

/** A copy for the search to think about. */
function copyOfGame(element: TetrisGame): Game | undefined {
  const saved = isHintable(element) && element.save();
  return saved ? Game.load(saved) : undefined;
}

/** The hint for one game's steered piece. It lends the game `marks` for as long as that lasts. */
export class Hints {
  advice: Advice | undefined;
  /** How to get there from where the piece is now, once that has been asked for. */
  steps: Step[] | undefined;
  /** From 0 to 1, while it is thinking. */
  progress = 0;
  readonly #element: TetrisGame;
  readonly #limits: () => Limits;
  readonly #changed: () => void;
  #thinking: { abort: AbortController; done: Promise<void> } | undefined;
  #takeMarksBack: (() => void) | undefined;
  /** With the set-up and the limits that its findings hold for. */
  #kept: { key: string; adviser: Adviser } | undefined;

  constructor(element: TetrisGame, limits: () => Limits, changed: () => void) {
    this.#element = element;
    this.#limits = limits;
    this.#changed = changed;
  }

  get isThinking(): boolean {
    return this.#thinking !== undefined;
  }

  /** The first time it finds the move, and the second time the steps. */
  async ask(): Promise<void> {
    if (this.#thinking) return this.#thinking.done;
    if (this.advice?.kind === 'move') {
      this.steps = [];
      if (this.follow()) return;
    }
    return this.#think(false);
  }

  /** Goes on from where a search that ran out of effort stopped. */
  async lookFurther(): Promise<void> {
    return this.#thinking?.done ?? this.#think(true);
  }

  /** Call when the piece has moved by this action. A key that is still to be held stays on show. */
  noteMove(action: string): void {
    const { steps } = this;
    if (!steps || !this.follow() || !steps[0].isHeld || steps[0].action !== action) return;
    if (action !== 'softDrop' && copyOfGame(this.#element)?.perform(steps[0].action)) {
      this.steps = steps;
    }
  }

  /** Call when the piece has moved, or been held. Returns whether the hint still stands. */
  follow(): boolean {
    const { advice } = this;
    const game = advice?.kind === 'move' && copyOfGame(this.#element);
    const move = game && this.#adviserFor(game).wayTo(game, advice.move);
    if (!move) return (this.forget(), false);
    this.advice = { ...advice, move };
    this.steps &&= stepsOf(game, move, this.#limits());
    this.#changed();
    return true;
  }

  forget(): void {
    this.#thinking?.abort.abort();
    this.#takeMarksBack?.();
    this.#thinking = this.advice = this.steps = this.#takeMarksBack = undefined;
    this.#changed();
  }

  /** Goes back to the last point from which the puzzle can be solved. */
  goBack(): void {
    const undos = this.advice?.kind === 'lost' ? this.advice.undos : null;
    if (undos === null) return;
    this.#element.resume();
    if (undos === 0) this.#element.perform('restart');
    for (let count = 0; count < undos; count++) this.#element.perform('undo');
  }

  #adviserFor(game: Game): Adviser {
    const limits = this.#limits();
    const key = JSON.stringify([game.snapshot().setup, limits]);
    if (this.#kept?.key !== key) this.#kept = { key, adviser: new Adviser(limits) };
    return this.#kept.adviser;
  }

  async #think(isPatient: boolean): Promise<void> {
    const game = copyOfGame(this.#element);
    if (!game) return;
    this.forget(); // So that the marks are the page's own again.
    const { previews, marks } = this.#element;
    const abort = new AbortController();
    const onProgress = (share: number): void => {
      if (share - this.progress < 1 / PROGRESS_STEPS) return;
      this.progress = share;
      this.#changed();
    };
    const work = this.#adviserFor(game).advise({ game, previews, marks, isPatient, onProgress });
    const done = inSlices(work, SLICE, () => abort.signal.throwIfAborted()).then(
      (advice) => this.#show(advice, game.snapshot().rows),
      (error: unknown) => {
        if (!abort.signal.aborted) throw error;
      },
    );
    this.#thinking = { abort, done };
    this.progress = 0;
    return done;
  }

  #show(advice: Advice, rows: number): void {
    this.#thinking = undefined;
    this.advice = advice;
    if (advice.kind === 'move') {
      this.#takeMarksBack?.();
      this.#takeMarksBack = this.#element.lend(
        { marks: marksOf(advice.move, rows) },
        { force: true },
      );
    }
    this.#changed();
  }
}
