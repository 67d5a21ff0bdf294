import * as v from 'valibot';

// All that a page may send to a room, after its hello.

const MAX_ATTACKS = 2000;
/** A board is passed on to everyone in the room, as JSON. */
const MAX_BOARD_LENGTH = 1500;

/** @type {(min: number, max: number) => v.GenericSchema<number>} */
const wholeNumber = (min, max) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const ROOM_MESSAGE = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'unready', 'sit', 'take-over', 'resign']) }),
  v.object({
    type: v.literal('board'),
    snapshot: v.pipe(
      v.looseObject({ board: v.array(v.string()) }),
      v.transform((snapshot) => JSON.stringify(snapshot)),
      v.maxLength(MAX_BOARD_LENGTH),
    ),
  }),
  v.object({
    type: v.literal('attack'),
    seed: v.string(),
    index: wholeNumber(0, MAX_ATTACKS - 1),
    lines: wholeNumber(1, 30),
  }),
  v.object({ type: v.literal('over'), seed: v.string(), replay: v.nullable(v.string()) }),
]);

/** @typedef {v.InferOutput<typeof ROOM_MESSAGE>} Message */
