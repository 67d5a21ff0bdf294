import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { toFumen } from '../../../fumen/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { isPattern } from '../../../kit/parsers.js';
import { targetOf } from '../../../kit/tag/target.js';
import type { Desk, Notice } from '../desk.js';
import { linkTo } from '../exchange/link.js';
import { markupOf } from '../exchange/markup.js';
import { button, noticeAt } from './controls.js';
import type { Scene } from './controls.js';

/** Whether a drawing has something that a fumen has no room for. */
const exceedsFumen = ({ goal, target, marks, queue }: WholePosition): boolean =>
  goal !== null || target.length + marks.length > 0 || isPattern(queue);

/** The text is shown too, for a browser or a frame that allows no copying. */
function copy(desk: Desk, write: () => string, done: Notice['text'] = 'copied'): void {
  desk.attempt('share', () => {
    const text = write();
    const tell = (name: Notice['text']): void =>
      desk.tell({ place: 'share', text: name, copy: text });
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => tell(done),
        () => tell('copyByHand'),
      );
  });
}

export function sharing(
  scene: Scene,
  editor: HTMLElement,
  tryIt: (() => void) | undefined,
): TemplateResult {
  const { desk, words } = scene;
  const { pages } = desk.drawing;
  const copied = desk.notice?.copy;
  // What would be shared is not the queue that the field shows.
  const isOff = desk.notice?.place === 'queue';
  const open = (field: HTMLTextAreaElement): void => {
    if (desk.open(field.value)) field.value = '';
  };
  const onPaste = (event: ClipboardEvent): void => {
    const field = targetOf<HTMLTextAreaElement>(event);
    const isReplaced = field.selectionEnd - field.selectionStart === field.value.length;
    const wasRefused = desk.notice?.place === 'paste';
    if ((isReplaced || wasRefused) && desk.open(event.clipboardData?.getData('text') ?? '')) {
      event.preventDefault();
      field.value = '';
    }
  };
  const field = createRef<HTMLTextAreaElement>();
  return html`<section>
    <div class="buttons">
      ${tryIt ? button(words.tryIt, tryIt, { isMain: true, isOff }) : nothing}
      ${button(words.copyLink, () => copy(desk, () => linkTo(editor, desk.drawing)), { isOff })}
      ${button(words.copyMarkup, () => copy(desk, () => markupOf(desk.page, editor.ownerDocument)), { isOff })}
      ${button(
        words.copyFumen,
        () => copy(desk, () => toFumen(pages), pages.some(exceedsFumen) ? 'fumenLacks' : 'copied'),
        { isOff },
      )}
    </div>
    ${noticeAt('share', scene)}
    ${
      copied
        ? html`<textarea
            class="code copy"
            rows="3"
            dir="ltr"
            readonly
            aria-label=${words.copied}
            .value=${copied}
            @focus=${(event: Event): void => targetOf<HTMLTextAreaElement>(event).select()}
          ></textarea>`
        : nothing
    }
    <div class="part">
      <textarea
        ${ref(field)}
        class="paste"
        rows="2"
        spellcheck="false"
        aria-label=${words.pasteHere}
        placeholder=${words.pasteHere}
        @paste=${onPaste}
      ></textarea>
      ${button(words.openPasted, () => field.value && open(field.value))}
    </div>
    ${noticeAt('paste', scene)}
  </section>`;
}
