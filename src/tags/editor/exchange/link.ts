import type { WholePosition } from '../../../fumen/positions/index.js';
import { readValue } from './value.js';

// A link is the address of the editor's own page, with the editor's id and its value after the #.

const prefixOf = ({ id }: Element): string => (id ? `#${encodeURIComponent(id)}:` : '#');

export const linkTo = (editor: Element, value: string): string =>
  new URL(prefixOf(editor) + value, editor.ownerDocument.URL).href;

/** What the page's address holds for this editor: pages, the fault in them, or nothing. */
export function readLink(editor: Element): { pages?: WholePosition[]; fault?: string } {
  const { hash } = new URL(editor.ownerDocument.URL);
  const prefix = prefixOf(editor);
  try {
    return hash.startsWith(`${prefix}tetris-drawing.`)
      ? { pages: readValue(hash.slice(prefix.length)) }
      : {};
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
