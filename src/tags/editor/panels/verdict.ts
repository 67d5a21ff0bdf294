import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { ICONS } from '../../../kit/icons.js';
import { fill } from '../../../kit/texts/locale.js';
import { placeInWords } from '../../../kit/texts/place.js';
import type { Check } from '../checker.js';
import { setupOf } from '../exchange/markup.js';
import { button } from './controls.js';
import type { Scene } from './controls.js';

const SENTENCES = { solved: 'canSolve', impossible: 'cannotSolve', unknown: 'cannotTell' } as const;
const SIGNS = { solved: '✓', impossible: '✕', unknown: '?' };

function sentenceOf({ desk, words, numbers }: Scene, check: Check | undefined): string {
  if (!check || !setupOf(desk.page).queue) return words.needsTask;
  const { verdict, tally } = check;
  if (!verdict) return words.checking;
  if (verdict.hasTooManyQueues) return words.tooManyQueues;
  if (!tally) return words[SENTENCES[verdict.result]];
  const count = fill(words.queuesSolved, numbers.number(tally.solved), {
    all: numbers.number(tally.total),
  });
  return `${count} (${numbers.number((100 * tally.solved) / tally.total, 2)} %)`;
}

function queueList(label: string, queues: string[], { numbers }: Scene): unknown {
  if (queues.length === 0) return nothing;
  return html`<details>
    <summary>${label}: ${numbers.number(queues.length)}</summary>
    <p class="code queues" tabindex="0" translate="no" .textContent=${queues.join(' ')}></p>
  </details>`;
}

/** The steps are shown on the board, in the drawing's place. */
function solution({ desk, words, numbers }: Scene, { steps, tally, verdict }: Check): unknown {
  if (steps.length === 0) return nothing;
  const at = desk.step ?? -1;
  const go = (to: number): void => desk.showStep(to < 0 ? undefined : to);
  const { piece, rows } = steps[at] ?? {};
  const place = piece ? placeInWords(piece, rows, words) : '';
  const queue = tally ? verdict?.solution?.game.snapshot().setup.queue : '';
  const addPages = (): unknown => desk.attempt('paste', () => desk.addPages(steps));
  return html`<div class="solution" role="group" aria-label=${words.solution}>
    <span
      ><span aria-hidden="true">${words.solution}</span>
      <span class="code" translate="no">${queue}</span></span
    >
    <div class="group steps">
      ${button(words.stepBack, () => go(at - 1), { path: ICONS.left, isOff: at < 0 })}
      <span role="status" translate="no"
        >${numbers.number(at + 1)}/${numbers.number(steps.length)}<span class="unseen">
          ${place}</span
        ></span
      >
      ${button(words.stepForward, () => go(at + 1), { path: ICONS.right, isOff: at === steps.length - 1 })}
    </div>
    ${button(words.addPages, addPages)}
  </div>`;
}

export function verdict(scene: Scene, check: Check | undefined): TemplateResult {
  const { desk, words } = scene;
  const result = setupOf(desk.page).queue ? check?.verdict?.result : undefined;
  const tally = check?.verdict && check.tally;
  // While it checks again, the controls under it stay where the finger is.
  const holdHeight = (element?: Element): void => {
    if (!element) return;
    const section = element as HTMLElement;
    const { style } = section;
    if (!check || check.verdict) style.removeProperty('height');
    // Measuring forces a layout, so it is done once for a check, and not at each move of the brush.
    else if (!style.height && section.offsetHeight > 0) {
      style.setProperty('height', `${section.offsetHeight}px`);
    }
  };
  return html`<section ${ref(holdHeight)} class="verdict ${result ?? ''}">
    <p>
      ${result ? html`<b aria-hidden="true">${SIGNS[result]}</b>` : nothing}
      <span role="status" .textContent=${sentenceOf(scene, check)}></span>
    </p>
    ${
      check && !check.verdict
        ? html`<progress max="100" value=${check.percent} aria-label=${words.checking}></progress>`
        : nothing
    }
    ${check ? solution(scene, check) : nothing}
    ${
      tally
        ? [
            queueList(words.failingQueues, tally.impossible, scene),
            queueList(words.unsettledQueues, tally.unknown, scene),
          ]
        : nothing
    }
  </section>`;
}
