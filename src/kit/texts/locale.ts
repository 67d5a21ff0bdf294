/** The texts of every tag in one language, by name, and the way that it reads. */
export interface Locale {
  strings: Partial<Record<string, string>>;
  dir: 'ltr' | 'rtl';
}

/**
 * A locale's script may come before or after the game's, so they meet at a global symbol of this
 * name. The document gets an event of the same name when an element's locale may have changed.
 */
export const LOCALES = 'tetris-game-locales';

export type FindLocale = (language: string) => Locale | undefined;

export const localeFor: FindLocale = (language) =>
  (globalThis as unknown as Partial<Record<symbol, FindLocale>>)[Symbol.for(LOCALES)]?.(language);

const translations = new WeakMap<object, WeakMap<Locale, object>>();

/** A tag's English texts, each replaced by the language's own if it has one. */
export function translate<Words extends Record<keyof Words, string>>(
  english: Words,
  locale: Locale | undefined,
): Words {
  if (!locale) return english;
  const known = translations.get(english) ?? new WeakMap<Locale, object>();
  if (!known.has(locale)) {
    const texts = Object.entries<string>(english).map(([name, text]) => [
      name,
      locale.strings[name] ?? text,
    ]);
    translations.set(english, known.set(locale, Object.fromEntries(texts) as object));
  }
  return known.get(locale) as Words;
}

/** Puts a value in a text's `{n}`, and others in the slots of their names. */
export const fill = (
  text: string,
  n: string | number,
  others: Record<string, string> = {},
): string =>
  text.replace(/\{(\w+)\}/g, (slot, name: string) =>
    name === 'n' ? `${n}` : (others[name] ?? slot),
  );
