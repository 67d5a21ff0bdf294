import type { Drawing } from '../drawing/history.js';
import { readValue, recordIn, writeValue } from './value.js';

// A link is the address of the editor's own page. After the # come the editor's id, the number of
// the page on show unless that is the first, and its value: `#puzzle:p2.tetris-drawing.1.…`.

const prefixOf = ({ id }: Element): string => (id ? `#${encodeURIComponent(id)}:` : '#');

export function linkTo(editor: Element, { pages, index }: Drawing): string {
  const page = index > 0 ? `p${index + 1}.` : '';
  return new URL(prefixOf(editor) + page + writeValue(pages), editor.ownerDocument.URL).href;
}

/** What the page's address holds for this editor: a drawing, the fault in it, or nothing. */
export function readLink(editor: Element): { drawing?: Drawing; fault?: string } {
  const { hash } = new URL(editor.ownerDocument.URL);
  const prefix = prefixOf(editor);
  const [, page = 1, value] = /^(?:p([1-9]\d*)\.)?(.*)/.exec(hash.slice(prefix.length)) ?? [];
  // Without an id, only its start tells a link from the name of a heading.
  if (!hash.startsWith(prefix) || !(editor.id || value.startsWith('tetris-drawing.'))) return {};
  try {
    const pages = readValue(recordIn(value)?.sealed ?? value);
    return { drawing: { pages, index: Math.min(Number(page), pages.length) - 1 } };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
