import { wordsFor } from '../../element/board/deed.js';
import type { Deed } from '../../element/board/deed.js';
import type { Strings } from '../../element/strings.js';
import { cancel } from '../../kit/cells/cancel.js';
import { createDiv } from '../../kit/cells/cells.js';
import type { Texts } from '../../kit/texts/texts.js';

const FRAMES = {
  full: {
    opacity: [0, 1, 1, 1, 0],
    transform: ['scale(1.7)', 'scale(0.94)', 'none', 'none', 'translateY(-12%)'],
    offset: [0, 0.09, 0.16, 0.8, 1],
  },
  calm: { opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.8, 1] },
  off: { opacity: [1, 1] },
};

export type Strength = keyof typeof FRAMES;

/** The grandest thing in a deed, which gives its callout a colour and a size. */
function kindOf({ lock, clear }: Deed): string {
  if (clear?.perfect) return 'grand hue-o';
  if (lock && lock.spin !== 'none') return `${clear ? 'large ' : ''}hue-${lock.type.toLowerCase()}`;
  if (clear?.count === 4) return 'large hue-i';
  return clear?.combo ? `${clear.combo > 4 ? 'large ' : ''}hue-l` : '';
}

/** A few words over the well. A plain single has none. */
export class Callout {
  readonly #element: HTMLElement;
  #animation: Animation | undefined;

  constructor(parent: HTMLElement) {
    this.#element = createDiv(parent, 'callout', 'callout');
  }

  get isShowing(): boolean {
    return this.#element.hasChildNodes();
  }

  show(deed: Deed, texts: Texts<Strings>, strength: Strength, isStackHigh: boolean): void {
    const { spin, lines, backToBack, combo, perfect, level } = wordsFor(deed, texts);
    const isFour = deed.clear?.count === 4;
    const named = deed.clear?.count === 1 && !spin ? '' : lines;
    const order = [
      perfect,
      spin,
      ...(isFour || spin ? [named, combo] : [combo, named]),
      backToBack,
      level,
    ];
    const [headline, ...rest] = order.filter(Boolean);
    if (!headline) return;
    this.hide();
    this.#element.className = `callout ${kindOf(deed)} ${isStackHigh ? 'high' : ''}`;
    createDiv(this.#element, 'headline').textContent = headline;
    if (rest.length > 0) createDiv(this.#element, 'subline').textContent = rest.join(' · ');
    this.#animation = this.#element.animate?.(FRAMES[strength], perfect ? 1500 : 1100);
    if (this.#animation) this.#animation.onfinish = (): void => this.hide();
  }

  hide(): void {
    cancel(this.#animation);
    this.#element.replaceChildren();
  }
}
