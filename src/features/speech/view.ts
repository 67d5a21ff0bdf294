import { html, nothing } from 'lit';
import { QUESTIONS } from '../../element/settings/key-map.js';
import type { Question } from '../../element/settings/key-map.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Picture } from '../../element/view/picture.js';
import type { Lesson } from './lesson.js';
import type { Voice } from './voice.js';

/**
 * The button is read first, through `aria-owns`. In the document it follows the well, which is
 * where the focus that is given to the game must land.
 */
export const opening = ({ isOffered }: Lesson): Rendered =>
  isOffered ? html`<div class="unseen" aria-owns="by-ear"></div>` : nothing;

/** On a touch screen, a screen reader keeps every gesture, and so questions are buttons too. */
export function voiceControls(
  picture: Picture,
  { message }: Voice,
  lesson: Lesson,
  ask: (question: Question) => void,
): Rendered {
  if (!lesson.isOffered) return nothing;
  const { isSpoken, texts } = picture;
  const questions = QUESTIONS.map(
    (question) =>
      html`<button tabindex="-1" class="unseen" @click=${(): void => ask(question)}>
        ${texts.words[question]}
      </button>`,
  );
  return html`<button id="by-ear" class="by-ear" tabindex="-1" @click=${(): void => lesson.begin()}>
      ${texts.words.playByEar}
    </button>
    <div
      class="unseen"
      aria-live=${isSpoken ? 'assertive' : nothing}
      aria-atomic="true"
      .textContent=${isSpoken ? message : ''}
    ></div>
    ${isSpoken ? questions : nothing}`;
}
