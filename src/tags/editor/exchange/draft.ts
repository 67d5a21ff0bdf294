import type { WholePosition } from '../../../fumen/positions/index.js';
import { MAX_PAGES } from '../../../fumen/reading/index.js';
import { fieldsOf, hash, listOf, refuse, wholeNumber } from '../../../kit/parsers.js';
import { PREFIX, room } from '../../../kit/room.js';
import { Store } from '../../../kit/store.js';
import { readInTab, writeInTab } from '../../../kit/tab.js';
import type { Drawing } from '../drawing/history.js';
import { readValue, writeValue } from './value.js';

interface Saved {
  value: string;
  index: number;
  /** Digests of what the page's script had written before the person began to draw. */
  writes: number[];
}

const parse = fieldsOf<Saved>({
  value: String,
  index: wholeNumber(0, MAX_PAGES),
  writes: listOf(0, Infinity, Number),
});
const store = new Store('draft', parse);

/**
 * What has been drawn since one start. Each tab has its own through a reload, and a new tab gets
 * the latest. An editor that starts with something else, as from a link, has another draft.
 */
export class Draft {
  readonly start: Drawing;
  /** Undefined if nothing is to be kept. */
  readonly #key: string | undefined;
  #writes: number[] = [];
  /** The writes that the stored drawing has grown from. */
  #earlierWrites: number[] = [];
  #isEdited = false;

  constructor(owner: string | null, name: string, start: Drawing) {
    this.start = start;
    const digest = hash(`${name} ${start.index} ${writeValue(start.pages)}`);
    this.#key = owner === null ? undefined : store.key(owner, digest.toString(36));
  }

  get isEdited(): boolean {
    return this.#isEdited;
  }

  startsAs({ start }: Draft): boolean {
    return (
      start.index === this.start.index && writeValue(start.pages) === writeValue(this.start.pages)
    );
  }

  isSame(other: Draft): boolean {
    return this.#key === other.#key && this.startsAs(other);
  }

  /** What was stored, or else the start. */
  open(): Drawing {
    try {
      const key = this.#key ?? refuse('Nothing is kept.');
      const inTab = readInTab(key.slice(PREFIX.length));
      const { value, index, writes } = parse(inTab ? JSON.parse(inTab) : store.read(key));
      const pages = readValue(value);
      this.#earlierWrites = writes;
      return { pages, index: Math.min(index, pages.length - 1) };
    } catch {
      return this.start;
    }
  }

  /**
   * Notes pages that the page's script has written. Returns false if it wrote the same on the last
   * visit: a page that fetches its puzzle does so at each load, and must not wipe what was drawn since.
   */
  takes(pages: readonly WholePosition[]): boolean {
    if (this.#isEdited) return true;
    const digest = hash(writeValue(pages));
    this.#writes.push(digest);
    return !this.#earlierWrites.includes(digest);
  }

  save({ pages, index }: Drawing, isByPerson: boolean): void {
    const key = this.#key;
    this.#isEdited ||= isByPerson;
    if (!isByPerson) this.#earlierWrites = [];
    if (!key) return;
    const saved = { value: writeValue(pages), index, writes: this.#isEdited ? this.#writes : [] };
    writeInTab(key.slice(PREFIX.length), JSON.stringify(saved));
    // A long replay must not push out anybody's top ten.
    if (saved.value.length * 2 < room() + (store.read(key)?.value.length ?? 0)) {
      store.write(key, saved);
    }
  }
}
