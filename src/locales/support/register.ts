import { LOCALES } from '../../settings/language.js';
import type { FindLocale, Locale } from '../../settings/language.js';
import type { Strings } from '../../settings/strings.js';
import { VIEWER_ONLY } from '../../settings/viewer-strings.js';
import type { ViewerStrings } from '../../settings/viewer-strings.js';
import { tagsFor } from './tags.js';

/** Each locale's script has its own copy of this module, and the first makes the registry. */
type Registry = FindLocale & { locales: Map<string, Locale> };

const announce = (): void => void globalThis.document?.dispatchEvent(new Event(LOCALES));

function createRegistry(): Registry {
  const locales = new Map<string, Locale>();
  const find: FindLocale = (language) =>
    tagsFor(language)
      .map((tag) => locales.get(tag))
      .find(Boolean);
  // A server has no document.
  if (typeof MutationObserver !== 'undefined') {
    new MutationObserver(announce).observe(document, { attributeFilter: ['lang'], subtree: true });
  }
  return Object.assign(find, { locales });
}

/** Gives a language to every game and viewer on the page, now and later. */
export function register(
  tag: string,
  texts: Strings & ViewerStrings,
  dir: Locale['dir'] = 'ltr',
): void {
  const shared = globalThis as unknown as Partial<Record<symbol, Registry>>;
  const registry = (shared[Symbol.for(LOCALES)] ??= createRegistry());
  const isGames = ([name]: string[]): boolean => !(name in VIEWER_ONLY);
  const strings = Object.fromEntries(Object.entries(texts).filter(isGames)) as Strings;
  registry.locales.set(tag.toLowerCase(), { strings, viewerStrings: texts, dir });
  announce();
}
