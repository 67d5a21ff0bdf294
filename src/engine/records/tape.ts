import { MILLISECOND, SECOND } from '../time.js';
import type { Micros } from '../time.js';

// A tape is a list of 12-bit words, each two characters when written. An input is one word: a
// 4-bit code, and the milliseconds since the input before. Some codes are followed by values.

/** Codes 0 to 7 are one step of an action. */
export const Code = {
  /** 8 to 10: left, right or soft drop goes down if it was up, and up if it was down. */
  Toggle: 8,
  /** 11 and 12: left or right is down from before the start. */
  Charge: 11,
  /** Followed by the lines. */
  Garbage: 13,
  /** Followed by das, arr and the soft-drop factor, 0 for instant. Or by one of the marks below. */
  Handling: 14,
  /** No input. Its wait counts in units of `WAIT_UNIT`. */
  Wait: 15,
} as const;

// Each is more than any `das`, so that a release which does not know it refuses the tape.

/** Followed by the two guards. */
export const GUARDS = 2000;
/** Followed by 1 if the pieces now wait for a bot, or else 0, and by a spare word. */
export const BOT_WAIT = 2001;

const WAIT_UNIT = 256;
export const MAX_REPLAY_TIME: Micros = 24 * 60 * 60 * SECOND;
export const MAX_RECORD_LENGTH = 4_000_000;

export interface Tape {
  words: number[];
  /** The millisecond that the words have reached. */
  at: number;
}

export function record(
  game: { tape: Tape | null; time: Micros },
  code: number,
  values?: number[],
): void {
  const { tape, time } = game;
  if (!tape) return;
  if (time > MAX_REPLAY_TIME || tape.words.length * 2 > MAX_RECORD_LENGTH) {
    game.tape = null;
    return;
  }
  let wait = time / MILLISECOND - tape.at;
  tape.at += wait;
  while (wait >= WAIT_UNIT) {
    const units = Math.min(Math.floor(wait / WAIT_UNIT), WAIT_UNIT - 1);
    tape.words.push(Code.Wait * WAIT_UNIT + units);
    wait -= units * WAIT_UNIT;
  }
  tape.words.push(code * WAIT_UNIT + wait);
  if (values) tape.words.push(...values);
}

export const codeOf = (word: number): number => word >> 8;

export const waitOf = (word: number): number =>
  (word % WAIT_UNIT) * (codeOf(word) === Code.Wait ? WAIT_UNIT : 1);

/** The words that an input takes up, with its values. */
export function sizeOf(word: number): number {
  const code = codeOf(word);
  return code === Code.Handling ? 4 : code === Code.Garbage ? 2 : 1;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function writeTape({ words }: Tape): string {
  return words.map((word) => DIGITS[word >> 6] + DIGITS[word & 63]).join('');
}

/** Reads base64url digits. Throws if they stop in the middle of an input. */
export function readTape(text: string): Tape {
  const words = Array.from(
    { length: text.length >> 1 },
    (_, index) => DIGITS.indexOf(text[index * 2]) * 64 + DIGITS.indexOf(text[index * 2 + 1]),
  );
  let at = 0;
  let index = 0;
  for (; index < words.length; index += sizeOf(words[index])) at += waitOf(words[index]);
  if (index * 2 !== text.length) throw new RangeError('Its last input is not whole.');
  return { words, at };
}
