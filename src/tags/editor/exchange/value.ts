import { parsePosition } from '../../../fumen/positions/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { MAX_PAGES } from '../../../fumen/reading/index.js';
import { keysOf, listOf, seal, unseal } from '../../../kit/parsers.js';

const BLANK = parsePosition({});

const written = new WeakMap<object, string>();

/** Each page has only the fields in which it differs from the one before. */
export function writeValue(pages: readonly WholePosition[]): string {
  const changesOf = (page: WholePosition, index: number): object => {
    const before = pages[index - 1] ?? BLANK;
    const names = keysOf(page).filter(
      (name) => JSON.stringify(page[name]) !== JSON.stringify(before[name]),
    );
    return Object.fromEntries(names.map((name) => [name, page[name]]));
  };
  const value = written.get(pages) ?? seal('drawing', { pages: pages.map(changesOf) }, '');
  written.set(pages, value);
  return value;
}

export function readValue(value: unknown): WholePosition[] {
  return unseal('drawing', value, ({ pages }) => {
    let page = BLANK;
    return listOf(
      1,
      MAX_PAGES,
      (changes) => (page = parsePosition({ ...page, ...(changes as object) })),
    )(pages);
  });
}

/** The start of a drawing, a replay or a save, with the length of its body. */
const RECORD = /tetris-(drawing|replay|save)\.\d+\.(\d+)\.\w+\./;

/** The first record in a text, without what follows it, such as the full stop of a sentence. */
export function recordIn(text: string): { kind: string; sealed: string } | undefined {
  const record = RECORD.exec(text);
  if (!record) return undefined;
  const [start, kind, length] = record;
  return { kind, sealed: text.slice(record.index).slice(0, start.length + Number(length) + 1) };
}
