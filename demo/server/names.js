import * as v from 'valibot';

/** Controls and direction marks could garble the list. */
const tidied = (/** @type {string} */ name) =>
  name
    .toWellFormed()
    .normalize()
    .replace(/\s+(?<!\ufeff)/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_C}\u200b\ufeff]/gu, '')
    .trim();

/** Hangul fillers and the empty Braille cell are letters and symbols that show nothing. */
const shows = (/** @type {string} */ name) =>
  /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/[\p{DI}\u2800\u{1d159}]/gu, ''));

export const MAX_NAME = 20;

/**
 * A name as a person typed it, tidied. Undefined if it shows nothing, or is too long.
 * @param {unknown} value
 */
export function readName(value, most = MAX_NAME) {
  const name = v.pipe(
    v.string(),
    v.transform(tidied),
    v.maxLength(10 * most),
    v.maxGraphemes(most),
    v.check(shows),
  );
  const result = v.safeParse(name, value, { abortPipeEarly: true });
  return result.success ? result.output : undefined;
}

export const BAD_NAME = `Give a name of 1 to ${MAX_NAME} letters.`;

const plain = (/** @type {string} */ name) =>
  name
    .normalize('NFKC')
    .replace(/[\p{DI}\s]/gu, '')
    .toLowerCase();

/** @type {(a: string, b: string) => boolean} Whether a reader would take two names for one. */
export const isSameName = (a, b) => plain(a) === plain(b);
