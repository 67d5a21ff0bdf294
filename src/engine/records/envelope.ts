import { isRecord } from '../options/parsers.js';
import { hash } from '../random.js';
import { MAX_RECORD_LENGTH } from './tape.js';

// `tetris-<kind>.<version>.<length>.<checksum>.<JSON>.<tape>`, as docs/formats.md describes.

// Every JavaScript host has these, though the language does not.
declare function btoa(text: string): string;
declare function atob(text: string): string;

export type RecordKind = 'save' | 'replay' | 'drawing';

const VERSION = 1;

const checksum = (body: string): string => hash(body).toString(36);

export function seal(kind: RecordKind, fields: object, tape: string): string {
  const ascii = JSON.stringify(fields).replace(
    /[\x7f-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const body = `${btoa(ascii).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.${tape}`;
  // The closing letter keeps a link detector from dropping a last dot or dash.
  return `tetris-${kind}.${VERSION}.${body.length}.${checksum(body)}.${body}z`;
}

export class RecordError extends Error {
  constructor(kind: RecordKind, fault: string) {
    super(`This ${kind} ${fault}`);
  }
}

export const NEWER = 'is from a newer version of the game.';

/** A string that was stored as JSON often comes back with its quotes. */
const unquoted = (text: string): string =>
  /^["'“]tetris-/.test(text) ? text.slice(1).replace(/["'”]$/, '') : text;

/** Checks the envelope, and has `read` check and convert what is inside. */
export function unseal<Result>(
  kind: RecordKind,
  sealed: unknown,
  read: (fields: Record<string, unknown>, tape: string) => Result,
): Result {
  const fail = (fault: string): never => {
    throw new RecordError(kind, fault);
  };
  if (typeof sealed !== 'string') return fail('is not text.');
  // Mail clients wrap lines, so the limit is on what is left without white space.
  const text =
    sealed.length > MAX_RECORD_LENGTH * 2
      ? sealed
      : unquoted(sealed.replace(/[\s\u200b\u00ad]+/g, ''));
  if (text.length > MAX_RECORD_LENGTH) fail('is too large: the limit is 4 MB.');

  const prefix = `tetris-${kind}.`;
  if (!text.startsWith(prefix) && !(text && prefix.startsWith(text))) {
    const other = /^tetris-(save|replay|drawing)\./.exec(text);
    throw new Error(
      `This is ${other ? `a ${other[1]}, ` : ''}not a ${kind}${other ? '' : ' of this game'}.`,
    );
  }
  const [, version, length, sum, json, ending = '', extra] = text.split('.', 7) as (
    string | undefined
  )[];
  if (Number(version) > VERSION) fail(NEWER);
  const tape = ending.slice(0, -1);
  const body = `${json}.${tape}`;
  if (!ending || (extra === undefined && body.length < Number(length))) fail('is cut short.');
  if (
    version !== `${VERSION}` ||
    length !== `${body.length}` ||
    sum !== checksum(body) ||
    !ending.endsWith('z') ||
    extra !== undefined ||
    /[^\w.-]/.test(body)
  ) {
    fail('is damaged: it has been altered.');
  }
  try {
    const fields: unknown = JSON.parse(atob(`${json}`.replaceAll('-', '+').replaceAll('_', '/')));
    return read(isRecord(fields) ? fields : {}, tape);
  } catch (error) {
    if (error instanceof RecordError) throw error;
    return fail(`holds an impossible game. ${(error as Error).message}`);
  }
}
