/** Older and looser names of a language. */
const ALIASES: Partial<Record<string, string>> = {
  no: 'nb',
  nn: 'nb',
  iw: 'he',
  in: 'id',
  mo: 'ro',
};

/** The locales that would suit a `lang`, in lower case, the best first. */
export function tagsFor(lang: string): string[] {
  const [first, ...rest] = lang.trim().toLowerCase().split(/[-_]/);
  const language = Object.hasOwn(ALIASES, first) ? (ALIASES[first] as string) : first;
  const has = (...subtags: string[]): boolean => subtags.some((subtag) => rest.includes(subtag));
  if (language === 'zh') return [has('hant', 'tw', 'hk', 'mo') && !has('hans') ? 'zh-tw' : 'zh-cn'];
  return [...rest.map((subtag) => `${language}-${subtag}`), language];
}
