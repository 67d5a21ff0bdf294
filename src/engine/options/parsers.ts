/** Returns the value in its one true form, or throws an error that says what is allowed. */
export type Parser<Value> = (value: unknown) => Value;

export function refuse(reason: string): never {
  throw new RangeError(reason);
}

/** Thrown for a value that is wrong in part. What is right of it can still be used. */
export class Salvage extends RangeError {
  readonly rest: unknown;

  constructor(reason: string, rest: unknown) {
    super(reason);
    this.rest = rest;
  }
}

export const keysOf = Object.keys as <Key extends string>(object: Record<Key, unknown>) => Key[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === 'string' && !value.trim());
}

/** Undoes what editors do to pasted text: full-width letters, odd spaces, curly quotes, ellipses. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/[“”]/g, '"')
    .trim();
}

export function isWord(value: unknown, word: string): boolean {
  return typeof value === 'string' && tidy(value).toLowerCase() === word.toLowerCase();
}

/** A value as a short quotation, for an error message. */
export function quote(value: unknown): string {
  let text: string | undefined;
  try {
    text =
      typeof value === 'string' || typeof value === 'object'
        ? JSON.stringify(value)
        : // eslint-disable-next-line @typescript-eslint/no-base-to-string -- Objects went above.
          String(value);
  } catch {
    // It is circular, or holds what JSON cannot.
  }
  text ??= 'this object';
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export function wholeNumber(min: number, max: number, otherwise = ''): Parser<number> {
  return (value) => {
    const number =
      typeof value === 'string' && /^\+?\d+(\.0+)?$/.test(tidy(value)) ? +tidy(value) : value;
    return typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max
      ? number
      : refuse(`Use a whole number from ${min} to ${max}${otherwise}.`);
  };
}

/** Whole milliseconds, from a number with decimals or without, in `ms` or in frames at 60 Hz. */
export function duration(min: number, max: number): Parser<number> {
  return (value) => {
    const written = typeof value === 'number' || typeof value === 'string' ? tidy(`${value}`) : '';
    const [, digits = 'NaN', unit] = /^\+?(\d*\.?\d+|\d+,\d\d?) ?(?:ms|(f))?$/i.exec(written) ?? [];
    const ms = Math.round(Number(digits.replace(',', '.')) * (unit ? 1000 / 60 : 1));
    return ms >= min && ms <= max ? ms : refuse(`Use ${min} to ${max} ms, or frames such as 6f.`);
  };
}

export function numberOr<Word extends string>(
  min: number,
  max: number,
  word: Word,
): Parser<number | Word> {
  return (value) => (isWord(value, word) ? word : wholeNumber(min, max, `, or ${word}`)(value));
}

export function oneOf<Word extends string>(words: readonly Word[]): Parser<Word> {
  return (value) =>
    words.find((word) => isWord(value, word)) ?? refuse(`Use one of: ${words.join(', ')}.`);
}

export function text(value: unknown): string {
  const result = Number.isFinite(value) ? String(value) : value;
  return typeof result === 'string' && result.length <= 10_000
    ? result
    : refuse('Use text of at most 10,000 characters.');
}

export function listOf<Item>(min: number, max: number, item: Parser<Item>): Parser<Item[]> {
  return (value) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, item)
      : refuse(`Use a list of ${min === max ? min : `${min} to ${max}`} values.`);
}

export function trueOrFalse(value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse('Use true or false.');
}

/** Reads text that starts with a brace as JSON, and passes other values on. */
export function fromJson(value: unknown, property: string): unknown {
  if (typeof value !== 'string') return value;
  if (value === '[object Object]') {
    refuse(`An attribute cannot hold an object: bind the ${property} property.`);
  }
  if (!tidy(value).startsWith('{')) return value;
  for (const json of [value, tidy(value)]) {
    try {
      return JSON.parse(json);
    } catch {
      // A word processor may have curled its quotes. Tidying valid JSON would change its texts.
    }
  }
  refuse('This is not valid JSON.');
}

export type Parsers<Values> = { [Name in keyof Values]: Parser<Values[Name]> };

/** An object with all of these fields. Any others are left out. */
export function fieldsOf<Values>(parsers: Parsers<Values>): Parser<Values> {
  return (value) => {
    const result = {} as Values;
    for (const name of keysOf<keyof Values & string>(parsers)) {
      try {
        result[name] = parsers[name](isRecord(value) ? value[name] : undefined);
      } catch {
        refuse(`Its ${name} is wrong.`);
      }
    }
    return result;
  };
}
