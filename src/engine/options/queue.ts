import { PIECE_TYPES } from '../pieces.js';
import { createRandom, roll } from '../random.js';
import { quote, refuse, text, tidy } from './parsers.js';

// A queue is letters, or a pattern in the notation of solution-finder, such as T,[^T]p4.
// Patterns on several lines, or split by semicolons, are alternatives.

/** One part of a pattern: so many different pieces out of these. */
interface Draw {
  from: string[];
  count: number;
}

const PART = /(?<set>[IJLOSTZ*]|\[[^[\]]*\])(?<count>P\d*|!)?|[\s,]+|(?<stray>.)/gsu;
const ALL: string[] = [...PIECE_TYPES];

export const isPattern = (queue: string): boolean => /[^IJLOSTZ]/.test(queue);

function piecesIn(set: string, fail: (fault: string) => never): string[] {
  if (set === '*') return ALL;
  const letters = [...set.replace(/^\[\s*\^?|[\s,\]]/g, '')];
  const stray = letters.find((letter) => !ALL.includes(letter));
  const twice = letters.find((letter, index) => letters.indexOf(letter) < index);
  if (stray) fail(`has ${quote(stray)}, which is not a piece`);
  if (twice) fail(`has ${twice} twice`);
  const from = ALL.filter((letter) => letters.includes(letter) !== set.includes('^'));
  return from.length > 0 ? from : fail('leaves no piece to draw');
}

function readPattern(pattern: string): Draw[] {
  return [...pattern.matchAll(PART)].flatMap(
    ({ 0: part, index, groups: { set, count, stray } = {} }) => {
      const fail = (fault: string): never =>
        refuse(
          `At character ${index + 1}, ${quote(set ? part.replace('P', 'p') : part)} ${fault}.`,
        );
      if (stray === '[') fail('is never closed');
      if (stray) fail('is not a piece. Use the letters IJLOSTZ, or a pattern such as T,*p4');
      if (!set) return [];
      const from = piecesIn(set, fail);
      const taken = count === '!' ? from.length : Number(count?.slice(1) ?? 1);
      if (taken < 1 || taken > from.length) fail(`needs a count from 1 to ${from.length}`);
      return { from, count: taken };
    },
  );
}

const lengthOf = (draws: Draw[]): number => draws.reduce((sum, { count }) => sum + count, 0);

/** How many queues the draws can give. */
const sizeOf = (draws: Draw[]): number =>
  draws
    .flatMap(({ from, count }) => Array.from({ length: count }, (_, taken) => from.length - taken))
    .reduce((product, choices) => product * choices, 1);

const readAlternatives = (queue: string): Draw[][] =>
  queue.toUpperCase().split(';').map(readPattern);

/** A line that ends in a comma goes on in the next, and so do lines of bare letters. */
function alternativesIn(written: string): string[] {
  const plain = written.replace(/#.*/g, '').replace(/,\s*[\r\n]/g, ',');
  const lines = /[^IJLOSTZ\s]/.test(plain) ? plain.split(/[;\r\n]/) : [plain];
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** Plain letters lose their commas. A pattern keeps them. */
export function parseQueue(value: unknown): string {
  const written = tidy(text(Array.isArray(value) ? value.join('') : value)).toUpperCase();
  const lines = alternativesIn(written);
  const letters = lines.join(';').replace(/[\s,]/g, '');
  if (!isPattern(letters)) return letters;
  const lengths = lines.map((line) =>
    lengthOf(readPattern(line.replace(/\s+(?=[P!])|(?<=P)\s+/g, ''))),
  );
  const odd = lengths.findIndex((length) => length !== lengths[0]);
  if (odd >= 0) {
    refuse(
      `Each line is one alternative, but the first has ${lengths[0]} pieces ` +
        `and number ${odd + 1} has ${lengths[odd]}. For one queue, use one line.`,
    );
  }
  return lines.join(';').replace(/\s/g, '').replaceAll('P', 'p');
}

/** An alternative that gives more queues is drawn more often. */
function pick(alternatives: Draw[][], seed: string): Draw[] {
  const sizes = alternatives.map(sizeOf);
  const share = roll(createRandom(seed, 'alternative'), 2 ** 32) / 2 ** 32;
  let left = share * sizes.reduce((sum, size) => sum + size);
  return alternatives.find((_, index) => (left -= sizes[index]) < 0) ?? alternatives[0];
}

/** The pieces that a seed draws from a pattern. */
export function drawQueue(queue: string, seed: string): string {
  if (!isPattern(queue)) return queue;
  const random = createRandom(seed, 'pattern');
  const draw = ({ from, count }: Draw): string[] => {
    const left = [...from];
    return Array.from({ length: count }, () => left.splice(roll(random, left.length), 1)[0]);
  };
  return pick(readAlternatives(queue), seed).flatMap(draw).join('');
}

function orders(from: string[], count: number): string[] {
  if (count === 0) return [''];
  return from.flatMap((first) =>
    orders(
      from.filter((other) => other !== first),
      count - 1,
    ).map((rest) => first + rest),
  );
}

/** Each different queue that a pattern can give, or undefined if it gives more than `most`. */
export function queuesOf(queue: string, most: number): string[] | undefined {
  const alternatives = readAlternatives(queue);
  if (alternatives.reduce((sum, draws) => sum + sizeOf(draws), 0) > most) return undefined;
  const extend = (starts: string[], { from, count }: Draw): string[] => {
    const ends = orders(from, count);
    return starts.flatMap((start) => ends.map((end) => start + end));
  };
  return [...new Set(alternatives.flatMap((draws) => draws.reduce(extend, [''])))];
}
