import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Finding } from '../../../bot/coaching/index.js';
import { fill } from '../../../kit/texts/locale.js';
import type { Hands } from '../presses.js';
import { comingPieces, diagram } from './diagram.js';
import { plot } from './plot.js';
import type { Review } from './review.js';
import { summaryOf } from './summary.js';

export interface ReviewCommands {
  seek: (index: number) => void;
  tryIt: (finding: Finding) => void;
  endTrial: () => void;
}

function moment(finding: Finding, hands: Hands, { tryIt }: ReviewCommands): TemplateResult {
  const { words } = hands;
  const name = fill(words.pieceNumber, finding.piece);
  return html`<li part="moment">
    <p><b>${`${name}: `}</b>${words[finding.reason]}</p>
    ${comingPieces(finding, hands)} ${diagram(finding, 'played', hands)}
    ${diagram(finding, 'better', hands)}
    <button
      part="button"
      data-piece=${finding.piece}
      aria-label="${words.tryIt}: ${name}"
      @click=${(): void => tryIt(finding)}
    >
      ${words.tryIt}
    </button>
  </li>`;
}

export function reviewPanel(
  review: Review,
  hands: Hands,
  commands: ReviewCommands,
): TemplateResult {
  const { words } = hands;
  const { analysis, progress, trial } = review;
  const moments = analysis?.findings?.map((finding) => moment(finding, hands, commands)) ?? [];
  const again = html`<button
    part="button"
    class="primary"
    @click=${(): void => trial?.game.start()}
  >
    ${words.tryAgain}
  </button>`;
  const choices = html`<div class="choices">
    <button part="button" @click=${commands.endTrial}>${words.backToReview}</button>
    ${trial?.isRight === undefined ? nothing : again}
  </div>`;
  const content = !analysis
    ? html`<progress aria-label=${words.reviewing} .value=${progress}></progress>`
    : [
        plot(review, analysis, words, commands.seek),
        moments.length > 0
          ? html`<ol class="moments">
              ${moments}
            </ol>`
          : nothing,
      ];
  return html`<section part="review" aria-label=${words.review}>
    <p part="message" role="status" .textContent=${summaryOf(review, words)}></p>
    ${trial ? [choices, trial.game] : content}
  </section>`;
}
