import type { Strings } from './strings.js';
import type { ViewerStrings } from './viewer-strings.js';

/** Every text of both elements in one language, and the way that it reads. */
export interface Locale {
  strings: Strings;
  viewerStrings: ViewerStrings;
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
