import { fitCard } from './card-fit.js';
import { createDiv } from './cells.js';
import { setVariables } from './variables.js';

// What script does for a browser whose CSS cannot. Newer browsers run none of it.

export const hasLightDark = ({ CSS }: typeof globalThis): boolean =>
  CSS.supports('color', 'light-dark(red, red)');

/** Each colour becomes a pair of variables, of which styles/theme.ts switches one off. */
export const withoutLightDark = (css: string): string =>
  css.replace(/light-dark\(([^,]+),([^)]+)\)/g, 'var(--_if-light,$1) var(--_if-dark,$2)');

/** Finds out whether the inherited `color-scheme` is dark, from the system colour that it gives. */
export function followColorScheme(
  root: HTMLElement,
  window: typeof globalThis,
  signal: AbortSignal,
): void {
  const probe = createDiv(root, 'scheme');
  const look = (): void => {
    const isDark = Number(/\d+/.exec(window.getComputedStyle(probe).color)) > 127;
    root.toggleAttribute('data-dark', isDark);
  };
  // A game that was hidden had no transition, but has a new size when it is shown.
  const observer = new window.ResizeObserver(look);
  observer.observe(probe);
  probe.ontransitionend = look;
  look();
  signal.addEventListener('abort', () => {
    observer.disconnect();
    probe.remove();
  });
}

/** Measures the lengths that should be whole pixels, and hands them back rounded. */
function roundLengths(fit: HTMLElement, window: typeof globalThis, signal: AbortSignal): void {
  const cell = createDiv(fit, 'ruler');
  // It depends on the cell. Being inside it, it is measured again in the same frame.
  const preview = createDiv(cell, '');
  const observer = new window.ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const { width, height } = contentRect;
      if (target === cell) setVariables(fit, { whole: `${Math.floor(width + 0.01)}px` });
      else setVariables(fit, { mini: `${Math.round(width)}px`, slot: `${Math.round(height)}px` });
    }
    fitCard(fit.parentElement as HTMLElement);
  });
  observer.observe(cell);
  observer.observe(preview);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    cell.remove();
  });
}

export function addFallbacks(
  root: HTMLElement,
  window: typeof globalThis,
  signal: AbortSignal,
): void {
  if (!hasLightDark(window)) followColorScheme(root, window, signal);
  if (!window.CSS.supports('width', 'round(1px, 1px)')) {
    roundLengths(root.querySelector('.fit') ?? root, window, signal);
  }
}
