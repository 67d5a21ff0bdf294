import { refuse } from '../../engine/options/parsers.js';
import type { PieceType } from '../../engine/pieces.js';
import { decodePages, HEIGHTS } from './decode.js';
import type { DecodedPage } from './decode.js';
import { readQuiz } from './quiz.js';

const MAX_LENGTH = 500_000;
export const MAX_PAGES = 10_000;
/** As many as a game's `queue` takes. */
const MAX_QUEUE = 10_000;
export function requireFewPages(count: number): void {
  if (count > MAX_PAGES) refuse('It is too long: the limit is 10,000 pages.');
}

export interface FumenPage extends Pick<DecodedPage, 'board' | 'piece' | 'comment'> {
  held: PieceType | null;
  /** The pieces still to be played, the one on show first. */
  queue: string;
  /** Whether the fumen sets the pieces as a task, so that the reader must be told them. */
  isQuiz?: boolean;
}

/** One more than the limit at the most, and none if the fumen is cut or damaged. */
function tryDecoding(data: string, height: number): DecodedPage[] {
  const pages: DecodedPage[] = [];
  try {
    for (const page of decodePages(data, height)) if (pages.push(page) > MAX_PAGES) break;
    return pages;
  } catch {
    return [];
  }
}

/** For each page, the pieces that it and the later ones place. */
export function placedFrom(pieces: readonly (string | undefined)[]): string[] {
  const all = pieces.join('');
  let placed = 0;
  return pieces.map((piece) => {
    const start = placed;
    if (piece) placed++;
    return all.slice(start, start + MAX_QUEUE);
  });
}

function withQueues(pages: DecodedPage[]): FumenPage[] {
  const placements = placedFrom(pages.map(({ piece, locks }) => (locks ? piece?.type : undefined)));
  return pages.map(({ board, piece, comment, quiz: written }, index) => {
    const quiz = readQuiz(written);
    const queue = quiz?.queue ?? (placements[index] || (piece?.type ?? ''));
    return { board, piece, comment, isQuiz: quiz !== null, held: quiz?.held ?? null, queue };
  });
}

const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );

/** A space may be a `+` that went through a query, or it may come of wrapping, as a long run does. */
function readingsOf(spaced: string): Set<string> {
  const data = spaced.replace(/\s{9,}/g, '');
  return new Set([
    data
      .trim()
      .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? '' : gap))
      .replaceAll(' ', '+'),
    data.replace(/[\r\n]/g, '').replaceAll(' ', '+'),
    data.replace(/\s/g, ''),
  ]);
}

/** The data without the words that follow it. A wrapped fumen's last line may look like a word too. */
function withoutWords(spaced: string): string[] {
  const chunks = spaced.trim().split(/(?<=\S)(?=\s)/);
  let end = chunks.length;
  while (end > 1 && /^([A-Z]?[a-z]+|[A-Z]+|\d+)\??$/.test(chunks[end - 1].trim())) end--;
  return [end + 1, end]
    .filter((at) => at < chunks.length)
    .map((at) => chunks.slice(0, at).join(''));
}

function decodeOne(version: string, spaced: string): DecodedPage[] {
  const height = HEIGHTS[version] ?? refuse('It is of a version other than v115 or v110.');
  for (const data of [spaced, ...withoutWords(spaced)]) {
    for (const reading of readingsOf(data)) {
      const pages = tryDecoding(reading, height);
      // What looked like a word was not one, if the fumen stops short without it.
      if (pages.length > 0 && (data === spaced || !pages[pages.length - 1].expectsMore)) {
        return pages;
      }
    }
  }
  refuse('This fumen is cut short, or damaged.');
}

/**
 * Fumens as people paste them: bare or in a link, escaped, with spaces for `+`, wrapped, or among
 * words. The pages of several follow each other.
 */
export function readFumen(value: unknown): FumenPage[] {
  if (typeof value !== 'string') refuse('Use the text of a fumen, or a link that holds one.');
  if (value.length > MAX_LENGTH) refuse('It is too long: the limit is 500,000 characters.');
  const found = unescaped(value)
    .replace(/[\u200b\u00ad]/g, '')
    .split(/(?=[vmd]1\d\d@)/i)
    .map((part) => /^[vmd](1\d\d)@([a-z\d+/?\s]*)/i.exec(part))
    .filter((match) => match !== null);
  if (found.length === 0) refuse('This is not a fumen: those have v115@ at their start.');
  const pages: FumenPage[] = [];
  found.forEach(([, version, data], index) => {
    // A link's text often repeats its address.
    if (data === found[index - 1]?.[2]) return;
    pages.push(...withQueues(decodeOne(version, data)));
    requireFewPages(pages.length);
  });
  return pages;
}
