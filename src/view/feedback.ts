import type { Change, GameEvents } from '../engine/events.js';
import { createShape } from '../engine/pieces.js';
import { createDiv } from './cells.js';
import { PieceLayer } from './piece-layer.js';
import type { Texts } from './texts.js';

/** How long a locked piece stays lit, in milliseconds. */
const FLASH = 80;

/** What is worth saying of a change, the headline first. */
export function describe(change: Change, texts: Texts): string[] {
  const { words } = texts;
  const spins = { none: '', mini: words.miniSpin, full: words.spin };
  if (change.type === 'piece-lock') return [spins[change.detail.spin]].filter(Boolean);
  if (change.type === 'level-change') return [texts.fill('levelUp', change.detail.level)];
  if (change.type !== 'line-clear') return [];
  const { count, combo, backToBack, perfect } = change.detail;
  return [
    words[`clear${count as 1 | 2 | 3 | 4}`],
    backToBack ? words.backToBack : '',
    combo > 0 ? texts.fill('combo', combo) : '',
    perfect ? words.perfect : '',
  ].filter(Boolean);
}

/** Brief light and words over the well. Each comes once, and none blinks. */
export class Feedback {
  readonly #field: HTMLElement;
  readonly #flash: PieceLayer;
  readonly #callout: HTMLElement;
  #flashTimer: ReturnType<typeof setTimeout> | undefined;
  #calling: Animation | undefined;

  constructor(field: HTMLElement, layers: HTMLElement) {
    this.#field = field;
    this.#flash = new PieceLayer(layers, 'flash');
    this.#callout = createDiv(field, 'callout');
  }

  flashLock({ cells }: GameEvents['piece-lock']): void {
    const shape = createShape(cells.map(({ row, col }) => ({ x: col, y: -row })));
    this.#flash.draw({ shape, x: 0, y: 0, color: 0 }, 1);
    // An animation would cost Chromium several frames, where this costs one.
    const { classList } = this.#flash.element;
    classList.add('lit');
    clearTimeout(this.#flashTimer);
    this.#flashTimer = setTimeout(() => classList.remove('lit'), FLASH);
  }

  glowRows(rows: number[]): void {
    for (const row of rows) {
      const glow = createDiv(this.#field, 'glow');
      glow.style.setProperty('translate', `0 ${row * 100}%`);
      const fading = glow.animate(
        { opacity: [0.95, 0], scale: ['1', '1 0.4'] },
        { duration: 380, easing: 'ease-in' },
      );
      fading.onfinish = (): void => glow.remove();
    }
  }

  get isCalling(): boolean {
    return this.#callout.textContent !== '';
  }

  cancelCallout(): void {
    this.#calling?.cancel();
    this.#callout.replaceChildren();
  }

  /** Above the stack. With reduced motion the words only come and go. */
  callOut([headline, ...rest]: string[], still: boolean, isStackHigh: boolean): void {
    this.#callout.textContent = `${headline}\n${rest.join(' · ')}`;
    this.#callout.classList.toggle('high', isStackHigh);
    this.#calling?.cancel();
    const frames = still
      ? { opacity: [1, 1] }
      : { opacity: [0, 1, 1, 0], scale: [0.8, 1, 1, 1.05], offset: [0, 0.1, 0.75, 1] };
    this.#calling = this.#callout.animate?.(frames, 1100);
    if (this.#calling) this.#calling.onfinish = (): void => this.#callout.replaceChildren();
  }
}
