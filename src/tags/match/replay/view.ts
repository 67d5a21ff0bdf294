import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Numbers } from '../../../kit/texts/numbers.js';
import { frame, header, verdictText } from '../frame.js';
import type { Standing } from '../frame.js';
import type { Playback } from './playback.js';
import { timeline } from './timeline.js';

/** A recorded match under the usual header, which then has nothing to choose. */
export function replayView(playback: Playback, live: Standing, numbers: Numbers): TemplateResult {
  const { record, boards, wins, verdict } = playback;
  const standing: Standing = {
    ...live,
    names: live.names ?? record.names,
    firstTo: record.firstTo,
    wins,
    verdict,
    bots: [false, false],
    level: undefined,
    rules: undefined,
    toggleFullScreen: undefined,
  };
  return frame(
    `linked ${boards[0].theme}`,
    html`<div class="inset replay">
      ${header(standing)}
      <div class="boards">
        ${boards} ${verdict ? html`<p aria-hidden="true">${verdictText(standing)}</p>` : nothing}
      </div>
      ${timeline(playback, standing.words, numbers)}
    </div>`,
  );
}
