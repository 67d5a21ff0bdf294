import { PIECE_TYPES } from '../pieces.js';
import { createRandom, roll } from '../random.js';
import { quote, refuse, text, tidy } from './parsers.js';

// A queue is letters, or a pattern in the notation of solution-finder, such as T,[^T]p4.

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

/** Plain letters lose their commas. A pattern keeps them. */
export function parseQueue(value: unknown): string {
  const written = tidy(text(Array.isArray(value) ? value.join('') : value)).toUpperCase();
  const letters = written.replace(/[\s,]/g, '');
  if (!isPattern(letters)) return letters;
  readPattern(written.replace(/\s+(?=[P!])|(?<=P)\s+/g, ''));
  return written.replace(/\s/g, '').replaceAll('P', 'p');
}

/** The pieces that a seed draws from a pattern. */
export function drawQueue(queue: string, seed: string): string {
  if (!isPattern(queue)) return queue;
  const random = createRandom(seed, 'pattern');
  const draw = ({ from, count }: Draw): string[] => {
    const left = [...from];
    return Array.from({ length: count }, () => left.splice(roll(random, left.length), 1)[0]);
  };
  return readPattern(queue.toUpperCase()).flatMap(draw).join('');
}
