import { html, nothing } from 'lit';
import { targetOf } from '../../kit/tag/target.js';
import { button } from '../view/buttons.js';
import type { Rendered } from '../view/buttons.js';
import type { Picture } from '../view/picture.js';

export function dialog(picture: Picture): Rendered {
  const { dialog: panel, commands } = picture;
  if (!panel) return nothing;
  const { words } = picture.texts;
  // On the button's click, which Enter also makes: a sandboxed frame fires no `submit`.
  const submit = (event: MouseEvent): void => {
    event.preventDefault();
    // The first click of the two may have opened the question.
    if (panel.main && event.detail > 1) return;
    if (targetOf<HTMLButtonElement>(event).form?.reportValidity()) commands.confirmDialog();
  };
  // Focus starts on the body: on Close, the Enter that opened the panel would close it again.
  return html`<dialog
    part="dialog"
    class="dialog"
    dir=${picture.texts.dir}
    aria-labelledby="heading"
    @cancel=${commands.closeDialog}
  >
    <form>
      <div id="heading" class="title" .textContent=${words[panel.title]}></div>
      <div
        class="body ${panel.name}"
        tabindex=${panel.hasFields ? nothing : 0}
        role="group"
        aria-labelledby="heading"
        aria-describedby=${panel.leadId ?? nothing}
      >
        ${panel.body(picture)} ${picture.extras('dialog')}
      </div>
      <div class="buttons">
        ${panel.buttons?.(picture)}
        ${panel.main ? button(words.cancel, commands.closeDialog) : nothing}
        <button
          part="button"
          class="primary"
          .textContent=${words[panel.main ?? 'close']}
          @click=${submit}
        ></button>
      </div>
    </form>
  </dialog>`;
}
