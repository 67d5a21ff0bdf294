import type { Desk } from './desk.js';
import type { Draft } from './exchange/draft.js';
import { readLink } from './exchange/link.js';

export interface Opened {
  desk: Desk;
  draft: Draft;
}

interface Maker {
  /** For what the editor would start with now. */
  draft(): Draft;
  desk(draft: Draft): Desk;
}

/** Decides which drawing is open. Each start, by settings or by a link, has its own draft and steps to undo. */
export class Opener {
  /** What is wrong with the link in the page's address. */
  linkFault: string | undefined;
  readonly #editor: Element;
  readonly #make: Maker;
  #opened: Opened | undefined;
  #isStale = true;
  /** While a link is open: the address before it, and what was open there. */
  #beforeLink: { address: string; opened?: Opened } | undefined;
  /** The link that Back has left, for Forward. */
  #lastLink: Opened | undefined;

  constructor(editor: Element, make: Maker) {
    this.#editor = editor;
    this.#make = make;
  }

  get opened(): Opened {
    if (this.#opened && !this.#isStale) return this.#opened;
    this.#isStale = false;
    const link = readLink(this.#editor);
    this.linkFault = link.fault;
    if (link.drawing) this.#beforeLink ??= { address: '' };
    const [draft, old] = [this.#make.draft(), this.#opened];
    const known = [old, this.#lastLink].find((each) => each?.draft.isSame(draft));
    if (known) return (this.#opened = known);
    const isRenamed = old?.draft.isEdited && old.draft.startsAs(draft);
    return (this.#opened = { draft, desk: isRenamed ? old.desk : this.#make.desk(draft) });
  }

  /** Call when anything that decides what it starts with may have changed. */
  reconsider(): void {
    this.#isStale = true;
  }

  /** Back from a link leads to what was drawn before it. A jump to a heading changes nothing. */
  follow({ oldURL, newURL }: HashChangeEvent): void {
    const { drawing, fault } = readLink(this.#editor);
    const before = this.#beforeLink;
    this.linkFault = fault;
    if (drawing) {
      this.#beforeLink ??= { address: oldURL, opened: this.#opened };
      this.reconsider();
    } else if (before && (newURL === before.address || !newURL.includes('#'))) {
      this.#lastLink = this.#opened;
      this.#opened = before.opened;
      this.#beforeLink = undefined;
    }
  }
}
