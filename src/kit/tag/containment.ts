import type { Connection } from './connection.js';

// What a tag uses, the page around it does not also get: a slide deck would turn a slide at each
// arrow key, a carousel would follow a steering finger, and a modal would close at our Escape.

const TAB_STOPS =
  'button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex]';
/** All that happens in these is theirs. In full screen the game is in a `.shell`, which is no such dialog. */
const DIALOG = 'dialog[open]:not(.shell)';

export const tabStopsIn = (root: ParentNode): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) => stop.tabIndex >= 0 && stop.getClientRects().length > 0 && !stop.closest('[inert]'),
  );

/** What an event passes through inside a shadow root. Empty if it comes from the page's slotted content. */
function pathIn(root: ShadowRoot, event: Event): Element[] {
  const path = event.composedPath() as Element[];
  if (path.some(({ parentNode }) => parentNode === root.host)) return [];
  return path.slice(0, path.indexOf(root as never)).filter((node) => 'matches' in node);
}

function usesKey(root: ShadowRoot, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const target = pathIn(root, event).at(0);
  if (!target) return false;
  if (event.defaultPrevented || target.closest(DIALOG)) return true;
  // A focus trap sees only the tag, and would take each Tab inside it for the one that leaves it.
  if (key === 'Tab') {
    const ahead = shiftKey
      ? target.DOCUMENT_POSITION_PRECEDING
      : target.DOCUMENT_POSITION_FOLLOWING;
    return tabStopsIn(root).some((stop) => target.compareDocumentPosition(stop) & ahead);
  }
  if (ctrlKey || metaKey || altKey || key === 'Escape') return false;
  if (target.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches('button, summary')
    ? key === ' ' || key === 'Enter'
    : target.matches('input, select, textarea');
}

const scrolls = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight &&
  /auto|scroll/.test(getComputedStyle(element).overflowY);

/** A mouse steers nothing, so its press on the well is the page's too. */
function takesDrag(path: Element[], isFinger: boolean): boolean {
  return path.some(
    (node) =>
      node.matches(`${DIALOG}, input, select, textarea, [data-action]`) ||
      (isFinger && getComputedStyle(node).touchAction === 'none'),
  );
}

/**
 * Modals of libraries listen for Escape on its way down, before it reaches the tag. So it is
 * stopped at the window, and a copy that stays in the shadow root is sent to where it was going.
 */
function keepEscape(root: ShadowRoot, event: KeyboardEvent): void {
  const target = root.activeElement;
  if (event.key !== 'Escape' || !target?.closest(DIALOG)) return;
  event.stopPropagation();
  const { key, code, repeat, isComposing } = event;
  // Firefox would let a KeyboardEvent out of the shadow root.
  const copy = Object.assign(new Event('keydown', { bubbles: true, cancelable: true }), {
    key,
    code,
    repeat,
    isComposing,
  });
  if (!target.dispatchEvent(copy)) event.preventDefault();
}

export function containInput(root: ShadowRoot, { window, signal }: Connection): void {
  const stop = (types: string, isUsed: (event: never) => boolean): void => {
    const listener = (event: Event): unknown => isUsed(event as never) && event.stopPropagation();
    for (const type of types.split(' ')) {
      root.addEventListener(type, listener, { signal, passive: true });
    }
  };
  /** Whether the latest press began a drag of the tag's own. */
  let isDragging = false;
  stop('keydown keypress keyup', (event: KeyboardEvent) => usesKey(root, event));
  stop(
    'pointerdown',
    (event: PointerEvent) =>
      (isDragging = takesDrag(pathIn(root, event), event.pointerType !== 'mouse')),
  );
  stop('mousedown touchstart', () => isDragging);
  stop('touchmove', (event: Event) => isDragging || pathIn(root, event).some(scrolls));
  stop('pointermove', ({ buttons }: PointerEvent) => isDragging && buttons > 0);
  stop('wheel', (event: Event) =>
    pathIn(root, event).some((node) => node.matches(DIALOG) || scrolls(node)),
  );
  window.addEventListener('keydown', (event) => keepEscape(root, event), { signal, capture: true });
}
