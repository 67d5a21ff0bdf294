import * as v from 'valibot';

/** All that a page may send to a club, after its hello. `member` is an id. */
export const CLUB_MESSAGE = v.variant('type', [
  v.object({ type: v.literal('name'), name: v.string() }),
  v.object({ type: v.picklist(['withdraw', 'call-off', 'start-robin', 'end-robin']) }),
  v.object({
    type: v.picklist(['challenge', 'decline', 'skip', 'bring-back', 'remove']),
    member: v.number(),
  }),
]);

/** @typedef {v.InferOutput<typeof CLUB_MESSAGE>} Message */
