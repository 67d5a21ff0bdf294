// A link is the address of the editor's own page, with the editor's id and its value after the #.

const prefixOf = ({ id }: Element): string => (id ? `#${encodeURIComponent(id)}:` : '#');

export const linkTo = (editor: Element, value: string): string =>
  new URL(prefixOf(editor) + value, editor.ownerDocument.URL).href;

/** The value that the page's address holds for this editor, if any. */
export function linkedValue(editor: Element): string | undefined {
  const { hash } = new URL(editor.ownerDocument.URL);
  const prefix = prefixOf(editor);
  return hash.startsWith(`${prefix}tetris-drawing.`) ? hash.slice(prefix.length) : undefined;
}
