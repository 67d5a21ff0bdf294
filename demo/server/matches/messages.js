import * as v from 'valibot';
import { parseJson } from '../server-kit/json.js';

// All that a page may send.

const MAX_ATTACKS = 2000;
/** A board is passed on to everyone in the room. */
const MAX_BOARD_LENGTH = 1000;

/** @type {(min: number, max: number) => v.GenericSchema<number>} */
const wholeNumber = (min, max) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Numbers begin again with each new room, so a page names its match by the seed too. */
const ofMatch = { match: v.optional(v.number()), seed: v.optional(v.string()) };

const MESSAGE = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('sit') }),
  v.object({
    type: v.literal('board'),
    snapshot: v.pipe(
      v.looseObject({ board: v.array(v.string()) }),
      v.check((snapshot) => JSON.stringify(snapshot).length < MAX_BOARD_LENGTH),
    ),
  }),
  v.object({
    type: v.literal('attack'),
    ...ofMatch,
    index: wholeNumber(0, MAX_ATTACKS - 1),
    lines: wholeNumber(1, 30),
  }),
  v.object({ type: v.literal('over'), ...ofMatch, replay: v.nullable(v.string()) }),
]);

/** @typedef {v.InferOutput<typeof MESSAGE>} Message */

/**
 * @param {string} text
 * @returns {Message | undefined}
 */
export function readMessage(text) {
  const result = v.safeParse(MESSAGE, parseJson(text), { abortEarly: true });
  return result.success ? result.output : undefined;
}
