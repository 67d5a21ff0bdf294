import { isElement } from '../../kit/tag/settings.js';
import type { Controls } from './controls.js';

// Which game, if any, a key press is meant for.

/** Every game's controls, by its element. */
export const games = new WeakMap<EventTarget, Controls>();

const DIALOG = 'dialog, [role=dialog], [role=alertdialog]';
const FIELD =
  'textarea, select, input:not([type=button], [type=submit], [type=reset], [type=image])';
const INPUT_BUTTON = 'input:is([type=button], [type=submit], [type=reset], [type=image])';
export const BUTTON = `button, a[href], summary, [role=button], [role=link], ${INPUT_BUTTON}`;

export function matches(target: EventTarget | undefined, selector: string): boolean {
  // On a window or a form, `matches` may be the page's element of that id or name.
  return isElement(target) && Element.prototype.matches.call(target, selector);
}

/** A node and all that it is drawn inside, through slots and shadow roots. */
export function lineage(node: Node | null | undefined): Node[] {
  if (!node) return [];
  return [
    node,
    ...lineage(
      (node as Element).assignedSlot ??
        node.parentNode ??
        (node.nodeType === node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : null),
    ),
  ];
}

/** What a key event would pass through just now. */
export function focusPath(document: Document): Node[] {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return lineage(focused);
}

export function isTyping([target]: EventTarget[]): boolean {
  const element = target as HTMLElement | undefined;
  // A custom element that has focus but cannot take it hides a control in a closed shadow root.
  const hidesControl =
    matches(element, ':focus:not([tabindex])') &&
    element?.localName.includes('-') &&
    !element.shadowRoot;
  return matches(element, FIELD) || Boolean(element?.isContentEditable || hidesControl);
}

/** All that a game is drawn inside, which in full screen includes a dialog of its own. */
const surroundings = (game: Element): Node[] =>
  lineage(game.shadowRoot?.querySelector('.stage') ?? game);

export function isInDialog(game: Element): boolean {
  return surroundings(game).some((node) => matches(node, `${DIALOG}, [popover]`));
}

export function hasFocus(...elements: HTMLElement[]): boolean {
  return elements.some((game) => game.contains((game.getRootNode() as Document).activeElement));
}

/** `path` is the event's, innermost first. */
export function hears(controls: Controls, path: EventTarget[]): boolean {
  const { element, company } = controls;
  const ours = path.includes(element) || hasFocus(element, ...company.games);
  if (!ours && (controls.values.keyScope === 'focus' || !controls.isSeen)) return false;
  // A puzzle that is scrolled away has not paused, and the keys are the page's until it is back.
  if (controls.waitsForPlayer && controls.status === 'playing' && !controls.isSeen) return false;
  // From the window, the path stops short of a game inside a closed shadow root.
  const inside = element.shadowRoot?.activeElement;
  const trail = inside ? lineage(inside) : path;
  const around = new Set<EventTarget>([...surroundings(element), ...company.games]);
  const isElsewhere = (node: EventTarget): boolean =>
    !around.has(node) && (matches(node, DIALOG) || games.get(node)?.values.keyScope === 'focus');
  return !isTyping(trail) && !trail.some(isElsewhere);
}
