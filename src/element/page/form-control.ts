import { reflectName } from '../../kit/tag/form-name.js';
import { Controller } from '../controller.js';
import type { Core } from '../core.js';
import type { Dialogs } from '../screens/dialogs.js';
import { isBetter, isPagesOwn } from '../session/entry.js';
import type { FormEntry } from '../session/entry.js';
import { PAGE } from '../session/origin.js';

/** Makes the game a control of the form around it, whose value is the replay of the best game. */
export class FormControl extends Controller {
  readonly #dialogs: Dialogs;
  #best: FormEntry | undefined;
  /** Whether the last finished game had a mode or settings of the player's own. */
  #wasOther = false;
  /** What the browser was last told. */
  #told = '';

  constructor(core: Core, dialogs: Dialogs) {
    super(core);
    this.#dialogs = dialogs;
    this.session.observe({
      screenChanged: ({ cause }) => {
        if (cause === 'end') this.#enter();
      },
    });
  }

  /** A game of settings that the page has changed since is worth nothing to its server. */
  get value(): string | null {
    const best = this.#best;
    return best && isPagesOwn(best, this.core.nextGame()) ? best.replay : null;
  }

  /** Whether the browser has been told of a value or of the lack of one. */
  get isInUse(): boolean {
    return this.#told !== '';
  }

  reset(): void {
    this.#best = undefined;
    this.#wasOther = false;
    this.tell();
  }

  /** The browser reads these two from the attributes alone, and frameworks set properties. */
  reflect(setting: 'name' | 'disabled'): void {
    const { name, disabled } = this.core.settings.page.values;
    const { host } = this;
    if (setting === 'disabled') host.toggleAttribute('disabled', disabled);
    else reflectName(host, name);
  }

  /** Gives the browser the value and its validity. A test's DOM may have no means to. */
  tell(): void {
    const { internals, settings } = this.core;
    const { name, required } = settings.values;
    if (name === null && !required && !this.isInUse) return;
    const value = this.core.isDisabled ? null : this.value;
    const isMissing = required && value === null && !this.core.isDisabled;
    const message = isMissing
      ? this.core.texts.words[this.#wasOther ? 'formOther' : 'formEmpty']
      : '';
    const well = this.host.shadowRoot?.querySelector<HTMLElement>('.well') ?? undefined;
    const told = [value, message, Boolean(well)].join();
    if (told === this.#told) return;
    this.#told = told;
    internals?.setFormValue?.(value);
    internals?.setValidity?.({ valueMissing: isMissing }, message, well);
  }

  connect(): void {
    this.reflect('name');
    this.reflect('disabled');
    this.tell();
  }

  updated(): void {
    this.tell();
    if (!this.core.isDisabled) return;
    this.#dialogs.close();
    if (this.session.status === 'playing') this.core.party.pause(PAGE);
  }

  #enter(): void {
    const { ownGame, shown, nextGame } = this.session;
    const isPersons =
      ownGame.source === 'player' && (ownGame.isTouched || !nextGame.values.autostart);
    const isEmpty = ownGame.reason === 'stopped' && ownGame.pieces === 0;
    if (!isPersons || isEmpty || shown.ownReplay === null) return;
    const best = this.value === null ? undefined : this.#best;
    this.#wasOther = !isPagesOwn(ownGame, nextGame);
    if (!this.#wasOther && (!best || isBetter(ownGame, best))) {
      this.#best = { ...ownGame, replay: shown.ownReplay };
    }
    this.tell();
  }
}
