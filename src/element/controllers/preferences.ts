import type { LitElement } from 'lit';
import type { Connection } from '../../input/controls.js';
import type { Choices, Edit } from '../../settings/choices.js';
import type { Values } from '../../settings/table.js';
import { editChoices, readChoices } from '../../storage/options.js';
import { Controller } from './controller.js';

/** Holds the player's saved options, and the draft of them that an open dialog edits. */
export class Preferences extends Controller {
  readonly #onChange: () => void;
  /** As last read from storage. */
  #stored: { owner: string; choices: Choices } | undefined;
  /** The choices made under `no-storage` or without `options`, which last as long as the element. */
  #unstored: Choices = {};
  #draft: { edits: Edit[]; choices: Choices } | undefined;

  constructor(host: LitElement, onChange: () => void) {
    super(host);
    this.#onChange = onChange;
  }

  /** The name that the player's data is filed under, or null to keep nothing. */
  ownerFor({ noStorage, storageKey }: Values): string | null {
    return noStorage ? null : (storageKey ?? this.host.id);
  }

  savedFor(pageValues: Values): Choices {
    const owner = this.#optionsOwner(pageValues);
    if (owner === null) return this.#unstored;
    if (this.#stored?.owner !== owner) this.#stored = { owner, choices: readChoices(owner) };
    return this.#stored.choices;
  }

  get draft(): Choices | undefined {
    return this.#draft?.choices;
  }

  save(pageValues: Values, edit: Edit): void {
    const owner = this.#optionsOwner(pageValues);
    if (owner === null) this.#unstored = edit(this.#unstored);
    else editChoices(owner, edit);
    this.#reread();
  }

  openDraft(pageValues: Values): void {
    this.#stored = undefined;
    this.#draft = { edits: [], choices: this.savedFor(pageValues) };
    this.#onChange();
  }

  /** Does nothing without a draft: a field reports its change even as its dialog is cancelled. */
  editDraft(edit: Edit): void {
    if (!this.#draft) return;
    this.#draft = { edits: [...this.#draft.edits, edit], choices: edit(this.#draft.choices) };
    this.#onChange();
  }

  saveDraft(pageValues: Values): void {
    const edits = this.#draft?.edits ?? [];
    this.#draft = undefined;
    this.save(pageValues, (stored) => edits.reduce((choices, edit) => edit(choices), stored));
  }

  dropDraft(): void {
    if (!this.#draft) return;
    this.#draft = undefined;
    this.#onChange();
  }

  protected override connect(connection: Connection): void {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key?.startsWith('tetris-game:options:')) this.#reread();
    };
    connection.window.addEventListener('storage', onStorage, connection);
    this.#reread();
  }

  #optionsOwner(pageValues: Values): string | null {
    return pageValues.without.includes('options') ? null : this.ownerFor(pageValues);
  }

  #reread(): void {
    this.#stored = undefined;
    this.#onChange();
  }
}
