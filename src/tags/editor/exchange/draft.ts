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
  /** The values of other tabs that this one took the place of, oldest first. */
  displaced: string[];
}

const MOST_DISPLACED = 4;

const parse = fieldsOf<Saved>({
  value: String,
  index: wholeNumber(0, MAX_PAGES),
  writes: listOf(0, Infinity, Number),
  displaced: listOf(0, MOST_DISPLACED, String),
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
  /** The value that this tab last read or wrote. */
  #known: string | undefined;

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

  /** What was stored, oldest first: any drawings that other tabs have left, and then the latest. */
  open(): Drawing[] {
    try {
      const key = this.#key ?? refuse('Nothing is kept.');
      const inTab = readInTab(key.slice(PREFIX.length));
      const { value, index, writes, displaced } = parse(
        inTab ? JSON.parse(inTab) : store.read(key),
      );
      const pages = readValue(value);
      this.#earlierWrites = writes;
      this.#known = value;
      const others = displaced.map((other) => ({ pages: readValue(other), index: 0 }));
      return [...others, { pages, index: Math.min(index, pages.length - 1) }];
    } catch {
      return [];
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

  /** Enough for a turn of the page, which must not take the place of another tab's drawing. */
  saveInTab({ pages, index }: Drawing): Saved {
    const writes = this.#isEdited ? this.#writes : this.#earlierWrites;
    const saved = { value: writeValue(pages), index, writes, displaced: [] };
    if (this.#key) writeInTab(this.#key.slice(PREFIX.length), JSON.stringify(saved));
    return saved;
  }

  save(drawing: Drawing, isByPerson: boolean): void {
    const key = this.#key;
    this.#isEdited ||= isByPerson;
    if (!isByPerson) this.#earlierWrites = [];
    if (!key) return;
    const [saved, stored] = [this.saveInTab(drawing), store.read(key)];
    const { value } = saved;
    const isOthers = stored && stored.value !== this.#known && stored.value !== value;
    const displaced = [...(stored?.displaced ?? []), ...(isOthers ? [stored.value] : [])].slice(
      -MOST_DISPLACED,
    );
    this.#known = value;
    // A long replay must not push out anybody's top ten.
    const growth = [value, ...displaced].join('').length * 2 - (stored?.value.length ?? 0);
    if (growth < room()) store.write(key, { ...saved, displaced });
  }
}
