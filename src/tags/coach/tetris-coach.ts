import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Finding, Moment } from '../../bot/coaching/index.js';
import type { TetrisGame } from '../../element/index.js';
import type { Problem } from '../../kit/parsers.js';
import type { Connection } from '../../kit/tag/connection.js';
import { Tag } from '../../kit/tag/tag.js';
import { localized } from '../../kit/texts/language.js';
import { gameFor, noGameAt } from '../is-game.js';
import { hasHints } from './hints/hints.js';
import { hintRow } from './hints/view.js';
import type { HintCommands } from './hints/view.js';
import { isGamesKey } from './presses.js';
import type { CoachProperties } from './properties.js';
import { Pupil } from './pupil.js';
import { reviewPanel } from './review/view.js';
import type { ReviewCommands } from './review/view.js';
import { SETTINGS } from './settings.js';
import type { Values } from './settings.js';
import { ENGLISH } from './strings.js';
import { STYLES } from './styles.js';

interface CoachReview {
  moments: (Moment & { reason: string })[];
}

/** The coach's own events, by name. */
export interface TetrisCoachEventMap {
  'review-change': CustomEvent<{ review: CoachReview | null }>;
  'config-error': CustomEvent<Problem>;
}

export interface TetrisCoach extends CoachProperties {}

/**
 * A panel that helps whoever plays a game: hints, finesse, and a review when the game ends.
 *
 * @tagname tetris-coach
 *
 * @fires {TetrisCoachEventMap['review-change']} review-change - `{review}`. The property `review` has
 *   changed.
 * @fires {TetrisCoachEventMap['config-error']} config-error - `{setting, value, message}`. A setting
 *   was bad, or `for` names no game.
 *
 * @csspart hint - The Hint button.
 * @csspart message - What the coach says of a hint, or of the whole game.
 * @csspart review - The review of a finished game.
 * @csspart moment - One of its moves that cost most.
 * @csspart button - Every button.
 */
export class TetrisCoach extends Tag<Values, TetrisCoachEventMap> {
  #pupil: Pupil | undefined;
  #toldReview = 'null';

  static {
    this.declare({ settings: SETTINGS, styles: STYLES });
  }

  /**
   * Once a person's finished game has been gone through, `{moments}`: at most five, in the order of
   * play, each `{piece, at, played, better, reason}`, where `reason` is the sentence on show. Otherwise null.
   */
  get review(): CoachReview | null {
    const analysis = this.#pupil?.review?.analysis;
    const moments = analysis?.findings?.map(({ piece, at, played, better, reason }) => ({
      piece,
      at,
      played,
      better,
      reason: localized(ENGLISH, this).words[reason],
    }));
    return analysis ? { moments: structuredClone(moments ?? []) } : null;
  }

  /** As the Hint button. Resolves once the game's `marks` show the move, or there is none to show. */
  async hint(): Promise<void> {
    this.#follow();
    if (this.hints !== 'off' && this.#pupil?.canHint) await this.#pupil.hints.ask();
    await this.updateComplete;
  }

  /** @internal */
  protected override otherProblems(): Problem[] {
    return this.#game ? [] : [noGameAt(this.for)];
  }

  /** @internal */
  protected override connect({ signal }: Connection): void {
    // The game may come later than the coach, or be replaced by another of the same id.
    const look = (): void => this.#follow();
    this.getRootNode().addEventListener('status-change', look, { signal, capture: true });
  }

  /** @internal */
  protected override disconnect(): void {
    // A move within the page keeps the review.
    queueMicrotask(() => this.#follow());
  }

  protected override willUpdate(): void {
    this.#follow();
    if (this.hints === 'off' && this.#pupil?.hints.advice) this.#pupil.hints.forget();
  }

  protected override render(): TemplateResult {
    const { words, dir } = localized(ENGLISH, this);
    return html`<div
      class="root ${this.#pupil?.game.theme ?? 'auto'}"
      dir=${dir}
      role="group"
      aria-label=${words.coach}
    >
      ${this.#pupil ? this.#content(this.#pupil) : html`<p class="quiet">${words.waiting}</p>`}
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    this.#pupil?.finesse.keepInSight(this.renderRoot, this.#pupil.isTouch);
    this.#tellOfReview();
    queueMicrotask(() => this.#pupil?.hintUnasked());
  }

  #tellOfReview(): void {
    const { review } = this;
    const told = this.#toldReview;
    this.#toldReview = JSON.stringify(review);
    if (told !== this.#toldReview) this.messenger.fire('review-change', { review });
  }

  get #game(): TetrisGame | undefined {
    return gameFor(this, this.for);
  }

  #follow(): void {
    const game = this.#game;
    if (game === this.#pupil?.game) return;
    const changed = (): void => this.requestUpdate();
    this.#pupil?.leave();
    this.#pupil = game && new Pupil(game, changed, () => this.hints === 'always');
    changed();
  }

  #content(pupil: Pupil): unknown[] {
    const { game, hints, finesse, review, canHint, isTouch } = pupil;
    const hands = { game, isTouch, words: localized(ENGLISH, this).words };
    const offersHints = this.hints !== 'off' && !review && (canHint || hasHints(game.mode));
    return [
      offersHints ? hintRow(hints, hands, this.#hintCommands(pupil)) : nothing,
      review || offersHints ? nothing : html`<p class="quiet">${hands.words.waiting}</p>`,
      review ? reviewPanel(review, hands, this.#reviewCommands(pupil)) : nothing,
      finesse.render(hands, !review),
    ];
  }

  #hintCommands({ game, hints, canHint }: Pupil): HintCommands {
    const giveKeysBack = (): void => {
      if (this.matches(':focus-within')) game.focus({ preventScroll: true });
    };
    const think = async (thought: () => Promise<void>, isByKey: boolean): Promise<void> => {
      game.resume(); // A paused game hides its marks.
      await thought();
      const { advice } = hints;
      // The focus stays where there is more to press. In the well, a second Space would drop the piece.
      const hasMore = advice?.kind !== 'move' || advice.mayLookFurther || (isByKey && !hints.steps);
      if (!hasMore) giveKeysBack();
    };
    return {
      ask: canHint ? ({ detail }): void => void think(() => this.hint(), detail === 0) : undefined,
      steer: (event): void => {
        if (!canHint || !isGamesKey(event, game)) return;
        event.preventDefault();
        giveKeysBack();
        // As a press of its own, so that it repeats until the real key comes up.
        const { key, code, shiftKey } = event;
        game.dispatchEvent(new KeyboardEvent('keydown', { key, code, shiftKey, composed: true }));
      },
      lookFurther: ({ detail }): void => {
        this.renderRoot.querySelector<HTMLElement>('[part~=hint]')?.focus({ preventScroll: true });
        void think(() => hints.lookFurther(), detail === 0);
      },
      goBack: (): void => {
        giveKeysBack();
        hints.goBack();
      },
    };
  }

  #reviewCommands(pupil: Pupil): ReviewCommands {
    return {
      seek: (index) => pupil.review?.seek(index),
      tryIt: (finding) => void this.#tryIt(pupil, finding),
      endTrial: () => void this.#endTrial(pupil),
    };
  }

  async #tryIt({ review }: Pupil, finding: Finding): Promise<void> {
    const game = review?.tryOut(finding);
    if (!game) return;
    await this.updateComplete;
    await game.updateComplete;
    game.parentElement?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    game.start();
  }

  async #endTrial({ review }: Pupil): Promise<void> {
    const piece = review?.trial?.finding.piece;
    review?.endTrial();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`[data-piece="${piece}"]`)?.focus();
  }
}
