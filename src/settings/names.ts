/** The longest name in a top ten, in letters as a reader counts them. */
export const NAME_LIMIT = 20;
/** One letter can hold any number of marks. */
const MAX_CODE_POINTS = 200;

/** The letters of a name, as far as they fit. */
export function lettersOf(name: string): string[] {
  const head = [...name].slice(0, MAX_CODE_POINTS).join('');
  return Array.from(new Intl.Segmenter().segment(head), ({ segment }) => segment).slice(
    0,
    NAME_LIMIT,
  );
}
