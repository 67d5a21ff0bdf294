import { html, nothing } from 'lit';
import type { Model } from '../model.js';
import type { Rendered } from '../buttons.js';
import { button } from '../buttons.js';
import { modeButtons } from '../modes.js';
import { helpPanel, scoresPanel } from './info.js';
import type { KeyEditor } from './key-editor.js';
import { optionFields } from './options.js';

const PANELS = { help: helpPanel, scores: scoresPanel, newGame: modeButtons };

/** Keys stay inside, so that Escape closes nothing of the page's. */
const contain = (event: Event): void => event.stopPropagation();

export function dialog(model: Model, keys: KeyEditor): Rendered {
  if (model.dialog?.panel !== 'options') keys.reset();
  if (!model.dialog) return nothing;
  const { panel, values, offered } = model.dialog;
  const { commands } = model;
  const { words } = model.texts;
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
    dir=${model.texts.dir}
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
        ${panel === 'options' ? optionFields({ ...model, values }, offered, keys) : PANELS[panel](model)}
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
