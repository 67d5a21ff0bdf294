import * as v from 'valibot';
import { Refusal } from '../server-kit/http.js';

const MAX_NAME = 20;
const BAD_NAME = `Give a name of 1 to ${MAX_NAME} letters.`;

/** Controls and direction marks could garble the list. */
const tidied = (/** @type {string} */ name) =>
  name
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_C}]/gu, '')
    .trim();

/** Hangul fillers and the empty Braille cell are letters and symbols that show nothing. */
const shows = (/** @type {string} */ name) =>
  /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/[\p{DI}\u2800\u{1d159}]/gu, ''));

const NAMED = v.object({
  name: v.pipe(
    v.string(),
    v.transform(tidied),
    v.maxLength(10 * MAX_NAME),
    v.maxGraphemes(MAX_NAME),
    v.check(shows),
  ),
});
const PLAYED = v.object({ replay: v.string() });

/**
 * A bad name is a 400, which the page lets the player correct. A bad game is a 422, which is final.
 * @param {unknown} body
 */
export function readEntry(body) {
  const named = v.safeParse(NAMED, body, { abortPipeEarly: true });
  if (!named.success) throw new Refusal(400, BAD_NAME);
  if (!v.is(PLAYED, body)) throw new Refusal(422, 'This replay is not text.');
  return { name: named.output.name, replay: body.replay };
}
