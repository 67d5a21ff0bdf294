import { ownerOf } from '../../../kit/store.js';
import { startingPages } from '../settings.js';
import type { Values } from '../settings.js';
import { Draft } from './draft.js';
import { readLink } from './link.js';

/** An editor that has no name of any kind is known by its page, and by its place among the others. */
function nameOf(editor: Element, { name, storageKey }: Values): string {
  if (name || storageKey || editor.id) return name ?? '';
  const editors = (editor.getRootNode() as ParentNode).querySelectorAll(editor.localName);
  return `${new URL(editor.ownerDocument.URL).pathname} ${[...editors].indexOf(editor)}`;
}

/** The draft of what an editor starts with: the drawing in the page's address, or else its settings. */
export function draftOf(editor: Element, values: Values): Draft {
  const [first, ...others] = values.value ?? startingPages(values);
  const { drawing = { pages: [values.position ?? first, ...others], index: 0 } } = readLink(editor);
  return new Draft(ownerOf(values, editor.id), nameOf(editor, values), drawing);
}
