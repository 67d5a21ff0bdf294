// Saves and replays taken apart and put together by docs/formats.md alone, with a valid checksum.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function checksum(body) {
  let sum = 0x811c9dc5;
  for (let index = 0; index < body.length; index++) {
    sum = Math.imul(sum ^ body.charCodeAt(index), 0x01000193);
  }
  return (sum >>> 0).toString(36);
}

export function open(record) {
  const [kind, , , , json, tape] = record.split('.');
  return { kind, fields: JSON.parse(Buffer.from(json, 'base64url')), tape: tape.slice(0, -1) };
}

export function seal({ kind, fields, tape }) {
  const body = `${Buffer.from(JSON.stringify(fields)).toString('base64url')}.${tape}`;
  return `${kind}.1.${body.length}.${checksum(body)}.${body}z`;
}

/** The record with some fields replaced, and perhaps its tape. */
export function forge(record, changes, tape) {
  const parts = open(record);
  return seal({ ...parts, fields: { ...parts.fields, ...changes }, tape: tape ?? parts.tape });
}

/** One word of a tape: an input's code and the wait before it, or with code 0 a value. */
export const word = (code, wait) => DIGITS[code * 4 + (wait >> 6)] + DIGITS[wait & 63];

export const DAY = 24 * 60 * 60 * 1000;

/** Fills `replay` to its size limit with `inputs` again and again, and runs it to 24 hours. */
export function fill(replay, inputs) {
  const room = 4_000_000 - replay.length - 30;
  return forge(replay, { time: DAY * 1000 }, inputs.repeat(Math.floor(room / inputs.length)));
}
