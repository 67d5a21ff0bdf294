import { html, nothing } from 'lit';
import type { Picture } from '../picture.js';
import type { Rendered } from '../buttons.js';
import { button } from '../buttons.js';
import { modeButtons } from '../modes.js';
import { helpPanel, scoresPanel } from './info.js';
import type { KeyEditor } from './key-editor.js';
import { optionFields } from './options.js';

const PANELS = { help: helpPanel, scores: scoresPanel, newGame: modeButtons };

/** Keys stay inside, so that Escape closes nothing of the page's. */
const contain = (event: Event): void => event.stopPropagation();

export function dialog(picture: Picture, keys: KeyEditor): Rendered {
  if (picture.dialog?.panel !== 'options') keys.reset();
  if (!picture.dialog) return nothing;
  const { panel, values, offered } = picture.dialog;
  const { commands } = picture;
  const { words } = picture.texts;
  const reset = (): void => {
    keys.reset();
    commands.resetOptions();
  };
  // On the button's click, which Enter also makes: a sandboxed frame fires no `submit`.
  const submit = (event: Event): void => {
    event.preventDefault();
    if ((event.target as HTMLButtonElement).form?.reportValidity()) commands.confirmDialog();
  };
  // Focus starts on the body: on Close, the Enter that opened the panel would close it again.
  return html`<dialog
    part="dialog"
    class="dialog"
    dir=${picture.texts.dir}
    aria-labelledby="heading"
    @cancel=${commands.closeDialog}
    @keydown=${contain}
  >
    <form>
      <div id="heading" class="title">${panel === 'scores' ? words.topTen : words[panel]}</div>
      <div
        class="body"
        tabindex=${panel === 'options' ? nothing : 0}
        role="group"
        aria-labelledby="heading"
      >
        ${panel === 'options' ? optionFields({ ...picture, values }, offered, keys) : PANELS[panel](picture)}
      </div>
      <div class="buttons">
        ${panel === 'options' ? [button(words.reset, reset), button(words.cancel, commands.closeDialog)] : nothing}
        <button part="button" class="primary" @click=${submit}>
          ${panel === 'options' ? words.save : words.close}
        </button>
      </div>
    </form>
  </dialog>`;
}
