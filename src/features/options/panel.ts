import type { TemplateResult } from 'lit';
import type { Seam } from '../../element/feature.js';
import { MODE_WITH_EVERY_KEY } from '../../element/settings/key-map.js';
import { isOpen } from '../../element/settings/page.js';
import type { SettingName } from '../../element/settings/table.js';
import { button } from '../../element/view/buttons.js';
import type { Panel, Picture } from '../../element/view/picture.js';
import { keysOf } from '../../engine/options/parsers.js';
import { forgetting } from './choices.js';
import { controlOf } from './controls.js';
import type { FormPicture } from './form-picture.js';
import { optionFields } from './form.js';
import { KeyEditor } from './key-editor.js';
import { isLength } from './lengths.js';
import type { Preferences } from './preferences.js';
import { isResizable } from './resizable.js';

/** The dialog. What is chosen in it shows at once, and is kept only at Save. */
export class OptionsPanel implements Panel {
  readonly name = 'options';
  readonly title = 'options';
  readonly main = 'save';
  readonly hasFields = true;
  readonly #game: Seam;
  readonly #preferences: Preferences;
  readonly #keys: KeyEditor;
  /** Whether the player's choice of size would have an effect. */
  #isResizable = false;

  constructor(game: Seam, preferences: Preferences) {
    this.#game = game;
    this.#preferences = preferences;
    this.#keys = new KeyEditor(() => game.host.requestUpdate());
  }

  opened(): void {
    this.#isResizable = isResizable(this.#game.host);
    this.#keys.reset();

    this.#preferences.openDraft();
  }

  closed(isConfirmed: boolean): void {
    this.#preferences.closeDraft(isConfirmed);
  }

  body(picture: Picture): TemplateResult {
    const { settings, company } = this.#game;
    const form: FormPicture = {
      ...picture,
      values: settings.values,
      table: settings.page.table,
      everyKey: this.#preferences.keysIn(MODE_WITH_EVERY_KEY),
      otherKeys: company.keys,
      choose: (name, pick) => this.#preferences.chooseInDraft(name, pick),
    };
    return optionFields(form, this.#offered(picture), this.#keys);
  }

  /**
   * Reset forgets only what is offered: the other choices may be those of another game with the same
   * key. The mode stays too, since players pick it on the start screen and do not think of it as an option.
   */
  buttons(picture: Picture): TemplateResult {
    return button(picture.texts.words.reset, () => {
      const names = this.#offered(picture).filter((name) => name !== 'mode');
      this.#keys.reset();
      this.#preferences.editDraft(forgetting(names));
    });
  }

  #offered({ extras }: Picture): SettingName[] {
    const { page } = this.#game.settings;
    return keysOf(page.table).filter((name) => {
      const control = controlOf(page.table, name);
      if (!control || !isOpen(page, name)) return false;
      if (isLength(name)) return isOpen(page, 'mode');
      if (control.type === 'drawn') return extras(`option:${name}`).length > 0;
      return name !== 'size' || this.#isResizable;
    });
  }
}
