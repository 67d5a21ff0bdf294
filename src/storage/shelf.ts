import { isRecord, refuse } from '../engine/options/parsers.js';
import type { Parser } from '../engine/options/parsers.js';

// `localStorage` that never throws, and never overwrites what it cannot read.

const PREFIX = 'tetris-game:';
const VERSION = 1;

/** What the browser would not take. It lasts as long as the page. */
const overflow = new Map<string, string | null>();
let warned = false;

function get(key: string): string | null {
  try {
    return overflow.has(key) ? (overflow.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** With `fits` false, the text goes straight to memory. */
function set(key: string, text: string | null, fits = true): void {
  try {
    if (!fits) refuse('');
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    overflow.delete(key);
  } catch {
    overflow.set(key, text);
    if (!warned) {
      console.warn(
        '<tetris-game> cannot write to localStorage. What it keeps lasts until the page closes.',
      );
    }
    warned = true;
  }
}

export interface Item<Data> {
  key: string;
  /** When it was last written. */
  at: number;
  data: Data;
}

function open<Data>(key: string, parse: Parser<Data>): Item<Data> | undefined {
  try {
    const item: unknown = JSON.parse(get(key) ?? '');
    if (!isRecord(item) || item.version !== VERSION) return undefined;
    return { key, at: Number(item.at) || 0, data: parse(item.data) };
  } catch {
    return undefined;
  }
}

/** A corrupt or newer value stays where it is, and ours goes beside it, with a `~` added. */
function locate<Data>(name: string, parse: Parser<Data>): { key: string; data?: Data } {
  for (let key = PREFIX + name; ; key += '~') {
    const item = get(key) === null ? { key } : open(key, parse);
    if (item) return item;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Browsers count two bytes a character, so this keeps all our data under 1 MB. */
const BUDGET = 490_000;

/** The characters left in the budget, or those left for the value of one key. */
export function room(forKey = ''): number {
  return storedKeys()
    .filter((key) => key !== forKey)
    .reduce(
      (left, key) => left - key.length - (localStorage.getItem(key) ?? '').length,
      BUDGET - forKey.length,
    );
}

export function put(key: string, data: unknown, at: number): void {
  const text = JSON.stringify({ version: VERSION, at, data });
  set(key, text, text.length <= room(key));
}

export function drop(key: string): void {
  if (get(key) !== null) set(key, null);
}

/** One kind of stored data. Its items are filed by the page's storage key, and by a name. */
export class Shelf<Data> {
  readonly #kind: string;
  readonly #parse: Parser<Data>;

  constructor(kind: string, parse: Parser<Data>) {
    this.#kind = kind;
    this.#parse = parse;
  }

  read(owner: string, name = ''): Data | undefined {
    return this.#locate(owner, name).data;
  }

  write(owner: string, name: string, data: Data): void {
    put(this.#locate(owner, name).key, data, Date.now());
  }

  remove(owner: string, name: string): void {
    drop(this.#locate(owner, name).key);
  }

  /** The readable items of every owner, newest first. */
  list(): Item<Data>[] {
    return storedKeys()
      .filter((key) => key.startsWith(`${PREFIX}${this.#kind}:`))
      .flatMap((key) => open(key, this.#parse) ?? [])
      .sort((a, b) => b.at - a.at);
  }

  #locate(owner: string, name: string): { key: string; data?: Data } {
    return locate(`${this.#kind}:${JSON.stringify(owner)}:${name}`, this.#parse);
  }
}
