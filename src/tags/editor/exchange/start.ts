import { ownerOf } from '../../../kit/store.js';
import { startingPages } from '../settings.js';
import type { Values } from '../settings.js';
import { Draft } from './draft.js';
import { readLink } from './link.js';

/** Its number among those of its kind, after that of each shadow host around it. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const index = [...root.querySelectorAll(element.localName)].indexOf(element);
  return `${root instanceof ShadowRoot ? placeOf(root.host) : ''}/${element.localName} ${index}`;
}

/** An editor that has no name of any kind is known by its page, and by its place among the others. */
function nameOf(editor: Element, { name, storageKey }: Values): string {
  if (name || storageKey || editor.id) return name ?? '';
  return `${new URL(editor.ownerDocument.URL).pathname} ${placeOf(editor)}`;
}

/** The draft of what an editor starts with: the drawing in the page's address, or else its settings. */
export function draftOf(editor: Element, values: Values): Draft {
  const [first, ...others] = values.value ?? startingPages(values);
  const { drawing = { pages: [values.position ?? first, ...others], index: 0 } } = readLink(editor);
  return new Draft(ownerOf(values, editor.id), nameOf(editor, values), drawing);
}
