import type { TetrisGame, TetrisGameEventMap } from '../../element/index.js';
import { Finesse } from './finesse.js';
import { Hints, isHintable } from './hints/hints.js';
import { limitsOf } from './presses.js';
import { Review } from './review/review.js';

type Listeners = {
  [Type in keyof TetrisGameEventMap]?: (detail: TetrisGameEventMap[Type]['detail']) => void;
};

/** Follows one game by its events, and keeps the hint, the finesse and the review in step with it. */
export class Pupil {
  readonly game: TetrisGame;
  readonly hints: Hints;
  readonly finesse: Finesse;
  review: Review | undefined;
  /** Whether a person's game is under way in which hints are given. */
  canHint: boolean;
  /** Whether the player last steered by touch. */
  isTouch: boolean;
  readonly #changed: () => void;
  readonly #wantsEveryHint: () => boolean;
  readonly #stop = new AbortController();
  /** A drag makes a press for each column, which is no fault. */
  #usesGestures = false;
  #isWatching = false;
  /** The game's time at each piece's lock. Redo plays a lock again at that time, and is no new fumble. */
  #lockTimes: number[] = [];
  /** For a lock from before a reload, all that tells of a redo is that no move came before it. */
  #hasSteered = false;
  /** How many of this game's finesse faults were gestures. */
  #excused = 0;
  /** Someone who follows the steps that they were shown has not fumbled. */
  #wasShownHow = false;
  #pieces = 0;

  constructor(game: TetrisGame, changed: () => void, wantsEveryHint: () => boolean) {
    const { signal } = this.#stop;
    this.game = game;
    this.hints = new Hints(game, () => limitsOf(this), changed);
    this.finesse = new Finesse(game);
    this.canHint = isHintable(game);
    this.isTouch =
      game.ownerDocument.defaultView?.matchMedia?.('(pointer: coarse)').matches ?? false;
    this.#changed = changed;
    this.#wantsEveryHint = wantsEveryHint;
    this.#pieces = game.snapshot().pieces;
    for (const [type, listener] of Object.entries(this.#listeners)) {
      game.addEventListener(type, (event) => listener((event as CustomEvent<never>).detail), {
        signal,
      });
    }
    game.addEventListener('pointerdown', (event) => this.#notePointer(event), {
      signal,
      capture: true,
    });
    game.ownerDocument.defaultView?.addEventListener(
      'keydown',
      () => (this.isTouch = this.#usesGestures = false),
      { signal, capture: true },
    );
  }

  leave(): void {
    this.#stop.abort();
    this.hints.forget();
    this.review?.cancel();
  }

  hintUnasked(): void {
    const { hints } = this;
    if (this.#wantsEveryHint() && this.canHint && !hints.advice) void hints.ask();
  }

  get #listeners(): Listeners {
    const { game, hints } = this;
    return {
      'status-change': ({ status, previous, source }): void => {
        const isPause =
          source === 'player' && !this.#isWatching && previous !== status && this.canHint;
        this.#isWatching = source === 'replay';
        this.canHint = source === 'player' && isHintable(game);
        // A loaded game is announced as a pause too, so the hint is checked against it.
        if (isPause && !hints.isThinking) hints.follow();
        else hints.forget();
        if (source !== 'replay' && status !== 'over') this.#dropReview();
        this.review?.noteStatus();
        this.#pieces = game.snapshot().pieces;
        this.hintUnasked();
        this.#changed();
      },
      'settings-change': (): void => this.#changed(),
      'game-start': (): void => {
        hints.forget();
        this.finesse.clear();
        [this.#lockTimes, this.#excused] = [[], 0];
      },
      'piece-spawn': (): void => {
        // Only a hold brings a new piece with no lock, and leaves no hold to make.
        const { pieces, canHold } = game.snapshot();
        if (pieces === this.#pieces && !canHold && !hints.isThinking) hints.follow();
        else if (this.canHint) hints.forget();
        this.#hasSteered = this.#wasShownHow = false;
        this.#pieces = pieces;
        this.hintUnasked();
      },
      'piece-move': ({ action }): void => {
        this.#hasSteered ||= action !== 'gravity';
        this.#wasShownHow ||= hints.steps !== undefined;
        hints.noteMove(action);
      },
      'piece-lock': (lock): void => {
        if (this.canHint) hints.forget();
        if (lock.source !== 'player') return;
        const { lacks } = limitsOf(this);
        const { pieces, duration: time } = game.snapshot();
        const isRedone = !this.#hasSteered || Math.abs(time - this.#lockTimes[pieces]) <= 1;
        this.#lockTimes[pieces] = time;
        if (lock.fewest && this.#usesGestures) this.#excused++;
        const isFair =
          !isRedone &&
          !this.#wasShownHow &&
          !this.#usesGestures &&
          !lock.fewest?.some(({ action }) => lacks.includes(action));
        if (this.finesse.hear(isFair ? lock : { ...lock, fewest: null })) this.#changed();
      },
      'game-over': (end): void => {
        this.#dropReview();
        if (end.source !== 'player' || !end.replay || end.pieces === 0 || game.status !== 'over') {
          return;
        }
        const stats = { ...end.stats, finesseFaults: end.stats.finesseFaults - this.#excused };
        this.review = new Review(
          game,
          { ...end, stats, replay: end.replay },
          limitsOf(this),
          this.#changed,
        );
        this.#changed();
      },
    };
  }

  #dropReview(): void {
    this.review?.cancel();
    this.review = undefined;
  }

  #notePointer(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    this.isTouch = true;
    this.#usesGestures = !event
      .composedPath()
      .some((node) => (node as Element).localName === 'button');
  }
}
