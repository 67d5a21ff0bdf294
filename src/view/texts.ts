import { CHORD } from '../settings/keys.js';
import { characterAt } from '../settings/layout.js';
import type { Strings } from '../settings/strings.js';

function languageOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

/** Making a format is slow, and there are few. */
const formats = new Map<string, Intl.NumberFormat>();

function formatFor(
  language: string,
  decimals: number,
  minimumIntegerDigits: number,
): Intl.NumberFormat {
  const key = `${language} ${decimals} ${minimumIntegerDigits}`;
  let format = formats.get(key);
  if (!format) {
    const options = {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      minimumIntegerDigits,
    };
    try {
      format = new Intl.NumberFormat(language || undefined, options);
    } catch {
      format = new Intl.NumberFormat(undefined, options); // The page's `lang` is not a language.
    }
    formats.set(key, format);
  }
  return format;
}

/** The interface's words and numbers, in the language around an element. */
export class Texts {
  readonly words: Strings;
  readonly #language: string;

  constructor(words: Strings, element: Element) {
    this.words = words;
    this.#language = languageOf(element) ?? '';
  }

  number(value: number, decimals = 0, digits = 1): string {
    return formatFor(this.#language, decimals, digits).format(value);
  }

  percent(share: number): string {
    return `${this.number(share * 100)}%`;
  }

  /** As 1:05.3. */
  time(ms: number, decimals: number): string {
    const unit = 10 ** (3 - decimals);
    const seconds = (Math.floor(ms / unit) * unit) / 1000;
    return `${this.number(Math.floor(seconds / 60))}:${this.number(seconds % 60, decimals, 2)}`;
  }

  fill(name: keyof Strings, n: string | number, key = ''): string {
    const filling = typeof n === 'number' ? this.number(n) : n;
    return this.words[name].replace(/\{(n|key)\}/g, (_, slot) => (slot === 'n' ? filling : key));
  }

  key(key: string): string {
    const { keySpace, keyEnter, keyEscape, keyShift, keyControl, keyAlt } = this.words;
    if (key.startsWith(CHORD)) return `${keyShift}+${this.key(key.slice(CHORD.length))}`;
    const [, modifier, side] = /^(Shift|Control|Alt)(.+)/.exec(key) ?? [];
    const name = { Shift: keyShift, Control: keyControl, Alt: keyAlt }[modifier];
    if (name) return side === 'Left' ? `← ${name}` : `${name} →`;
    const labels: Partial<Record<string, string>> = {
      ArrowLeft: '←',
      ArrowRight: '→',
      ArrowUp: '↑',
      ArrowDown: '↓',
      Space: keySpace,
      Enter: keyEnter,
      Escape: keyEscape,
    };
    const label = characterAt(key) ?? key;
    return labels[key] ?? (label.length === 1 ? label.toUpperCase() : label);
  }
}
