import type { WholePosition } from '../../../fumen/positions/index.js';
import { fieldsOf, hash, wholeNumber } from '../../../kit/parsers.js';
import { PREFIX, room } from '../../../kit/room.js';
import { Store } from '../../../kit/store.js';
import { readInTab, writeInTab } from '../../../kit/tab.js';
import type { Drawing } from '../drawing/history.js';
import { MAX_PAGES, readValue, writeValue } from './value.js';

interface Saved {
  value: string;
  index: number;
}

const parse = fieldsOf<Saved>({ value: String, index: wholeNumber(0, MAX_PAGES) });
const store = new Store('draft', parse);

/**
 * What has been drawn since one start. Each tab has its own through a reload, and a new tab gets
 * the latest. An editor that starts with something else, as from a link, has another draft.
 */
export class Draft {
  readonly #key: string;

  constructor(owner: string, start: readonly WholePosition[]) {
    this.#key = store.key(owner, hash(writeValue(start)).toString(36));
  }

  read(): Drawing | undefined {
    try {
      const inTab = readInTab(this.#nameInTab);
      const { value, index } = parse(inTab ? JSON.parse(inTab) : store.read(this.#key));
      const pages = readValue(value);
      return { pages, index: Math.min(index, pages.length - 1) };
    } catch {
      return undefined;
    }
  }

  write({ pages, index }: Drawing): void {
    const saved = { value: writeValue(pages), index };
    writeInTab(this.#nameInTab, JSON.stringify(saved));
    // A long replay must not push out anybody's top ten.
    const free = room() + (store.read(this.#key)?.value.length ?? 0);
    if (saved.value.length * 2 < free) store.write(this.#key, saved);
  }

  get #nameInTab(): string {
    return this.#key.slice(PREFIX.length);
  }
}
