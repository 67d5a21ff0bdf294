import { html, nothing } from 'lit';
import type { Choices, Settings } from '../../settings/settings.js';
import type { Model, Panel } from '../model.js';
import type { Rendered } from '../panels.js';
import { button } from '../screens.js';
import { helpPanel, scoresPanel } from './info.js';
import { KeyEditor } from './key-editor.js';
import { offeredSettings, optionFields } from './options.js';

export interface DialogHost {
  settings: Settings;
  redraw: () => void;
  /** The player has saved the options, which were `before` until then. */
  saveChoices: (before: Choices) => void;
}

/** The one modal dialog, and which panel is in it. */
export class Dialogs {
  readonly #host: DialogHost;
  readonly #keys: KeyEditor;
  #panel: Panel | undefined;
  #dialog: HTMLDialogElement | null = null;
  #resizable = false;
  /** The player's choices when the options opened. Changes apply at once, and Cancel comes back to these. */
  #before: Choices | undefined;

  constructor(host: DialogHost) {
    this.#host = host;
    this.#keys = new KeyEditor(host.redraw);
  }

  open(panel: Panel, resizable: boolean): void {
    this.#undo();
    this.#panel = panel;
    this.#resizable = resizable;
    if (panel === 'options') this.#before = this.#host.settings.choices;
    this.#keys.reset();
    this.#host.redraw();
  }

  /** Call after each render. */
  show(root: ParentNode): void {
    this.#dialog = this.#panel ? root.querySelector('dialog') : null;
    if (this.#dialog?.isConnected && !this.#dialog.open) this.#dialog.showModal();
    this.closeIfHidden();
  }

  /** A modal dialog in a hidden game would block the page, with nothing to see or to press. */
  closeIfHidden(): void {
    if (this.#dialog?.open && !this.#dialog.checkVisibility()) this.close();
  }

  readonly close = (): void => {
    if (!this.#panel) return;
    this.#undo();
    this.#panel = undefined;
    this.#dialog?.close();
    this.#host.redraw();
  };

  render(model: Model): Rendered {
    const panel = this.#panel;
    if (!panel) return nothing;
    const { words } = model.texts;
    const reset = (): void => {
      this.#keys.reset();
      const { settings } = this.#host;
      // The other choices may be those of another game with the same storage key.
      const choices = { ...settings.choices };
      for (const name of offeredSettings(settings, this.#resizable)) delete choices[name];
      settings.choices = choices;
      this.#host.redraw();
    };
    // Keys stay inside, so that Escape closes nothing of the page's.
    const contain = (event: Event): void => event.stopPropagation();
    // Focus starts on the body: on Close, the Enter that opened the panel would close it again.
    return html`<dialog
      part="dialog"
      aria-labelledby="heading"
      @cancel=${this.close}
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
          ${panel === 'options' ? optionFields({ ...model, values: model.settings.values }, this.#keys, this.#resizable) : panel === 'help' ? helpPanel(model) : scoresPanel(model)}
        </div>
        <div class="buttons">
          ${panel === 'options' ? [button(words.reset, reset), button(words.cancel, this.close)] : nothing}
          <button part="button" class="primary" @click=${this.#submit}>
            ${panel === 'options' ? words.save : words.close}
          </button>
        </div>
      </form>
    </dialog>`;
  }

  /** On the button's click, which Enter also makes: a sandboxed frame fires no `submit`. */
  readonly #submit = (event: Event): void => {
    event.preventDefault();
    if (!(event.target as HTMLButtonElement).form?.reportValidity()) return;
    if (this.#before) this.#host.saveChoices(this.#before);
    this.#before = undefined;
    this.close();
  };

  #undo(): void {
    if (this.#before) this.#host.settings.choices = this.#before;
    this.#before = undefined;
  }
}
