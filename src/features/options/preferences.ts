import { Controller } from '../../element/controller.js';
import type { KeyMap } from '../../element/settings/key-map.js';
import { isOpen } from '../../element/settings/page.js';
import type { Page } from '../../element/settings/page.js';
import type { Chooser, PlayerChoices } from '../../element/settings/player.js';
import type { SettingName, Values } from '../../element/settings/table.js';
import type { ModeName } from '../../engine/modes/index.js';
import { isRecord, keysOf, refuse } from '../../engine/options/parsers.js';
import type { Given } from '../../engine/options/resolve.js';
import { askForRoom } from '../../kit/room.js';
import { ownerOf, Store } from '../../kit/store.js';
import type { Connection } from '../../kit/tag/connection.js';
import { choosing, forgetting, keysUnder, overlay } from './choices.js';
import type { Choices, Edit } from './choices.js';
import { goalIn } from './lengths.js';

const store = new Store<Choices>('options', (data) =>
  isRecord(data) && Object.values(data).every(isRecord) ? (data as Choices) : refuse(''),
);

/** Holds the player's saved options, and the draft of them that an open dialog edits. */
export class Preferences extends Controller implements PlayerChoices {
  /** As last read from storage. */
  #stored: { key: string; choices: Choices } | undefined;
  /** The choices made under `no-storage` or without `options`, which last as long as the element. */
  #unstored: Choices = {};
  /** The settings that the player has chosen in this element, and not on another page or visit. */
  readonly #chosenHere = new Set<string>();
  #draft: { edits: Edit[]; choices: Choices } | undefined;

  over(page: Page): { saved: Given<Values>; shown: Given<Values> } {
    const under = (choices: Choices): Given<Values> => overlay(page, this.#holding(page, choices));
    const saved = under(this.#savedFor(page));
    return { saved, shown: this.#draft ? under(this.#draft.choices) : saved };
  }

  /** The keys that a game of any mode would have, with the draft. */
  keysIn(mode: ModeName): KeyMap {
    const { page } = this.core.settings;
    return keysUnder(page, this.#draft?.choices ?? this.#savedFor(page), mode);
  }

  goalIn(mode: ModeName): string | null {
    const { page, saved } = this.core.settings;
    return isOpen(page, 'mode') ? goalIn(mode, saved) : null;
  }

  choose(name: SettingName, value: unknown): void {
    this.#chosenHere.add(name);
    this.#save(choosing(this.core.settings.page, name, () => value));
  }

  chooseInDraft(name: SettingName, pick: Chooser): void {
    this.#chosenHere.add(name);
    this.editDraft(choosing(this.core.settings.page, name, pick));
  }

  openDraft(): void {
    this.#stored = undefined;
    this.#draft = { edits: [], choices: this.#savedFor(this.core.settings.page) };
    this.core.settings.invalidate();
  }

  /** Does nothing without a draft: a field reports its change even after its dialog has closed. */
  editDraft(edit: Edit): void {
    if (!this.#draft) return;
    this.#draft = { edits: [...this.#draft.edits, edit], choices: edit(this.#draft.choices) };
    this.core.settings.invalidate();
  }

  closeDraft(isSaved: boolean): void {
    const edits = isSaved ? (this.#draft?.edits ?? []) : [];
    this.#draft = undefined;
    this.#save((stored) => edits.reduce((choices, edit) => edit(choices), stored));
  }

  connect({ window, signal }: Connection): void {
    window.addEventListener('storage', ({ key }) => store.covers(key) && this.#reread(), {
      signal,
    });
    // Another tab may have saved while the element was off the page.
    if (this.host.hasUpdated) this.#reread();
  }

  /** A form takes only games of the page's own set-up, so it does not open in a mode that was picked elsewhere. */
  #holding({ values, table }: Page, choices: Choices): Choices {
    if (values.name === null) return choices;
    const isStray = (name: SettingName): boolean =>
      table[name].kind === 'game' && !this.#chosenHere.has(name);
    return forgetting(keysOf(table).filter(isStray))(choices);
  }

  #keyFor({ values, seat }: Page): string | undefined {
    const owner = values.without.includes('options') ? null : ownerOf(values, this.host.id);
    return owner === null ? undefined : store.key(owner, seat);
  }

  /** Until a player at one of two seats saves a choice, they have those of a game on its own. */
  #read(page: Page): Choices {
    const [own, shared] = [page, { ...page, seat: '' }].map((each) => this.#keyFor(each));
    return (own && shared && (store.read(own) ?? store.read(shared))) || {};
  }

  #savedFor(page: Page): Choices {
    const key = this.#keyFor(page);
    if (key === undefined) return this.#unstored;
    if (this.#stored?.key !== key) this.#stored = { key, choices: this.#read(page) };
    return this.#stored.choices;
  }

  /** Makes the edit on what is stored now, so that another game's or tab's choices stay. */
  #save(edit: Edit): void {
    const { page } = this.core.settings;
    const key = this.#keyFor(page);
    const before = key === undefined ? this.#unstored : this.#read(page);
    if (key === undefined) this.#unstored = edit(before);
    else if (JSON.stringify(edit(before)) !== JSON.stringify(before)) {
      askForRoom();
      store.update(key, (choices = before) => edit(choices));
    }
    this.#reread();
  }

  #reread(): void {
    this.#stored = undefined;
    this.core.settings.invalidate();
  }
}
