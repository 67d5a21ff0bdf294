/** Joins phrases to be read out. A full stop goes between two, unless the first ends in a mark of its own. */
export function sentences(...phrases: (string | false | null | undefined)[]): string {
  return phrases.reduce<string>((text, phrase) => {
    if (!text || !phrase) return text || phrase || '';
    return `${text}${/[.!?…。！？؟।]$/.test(text) ? '' : '.'} ${phrase}`;
  }, '');
}
