import { verifyReplay } from '../../engine/index.js';
import { fieldsOf, listOf, refuse, text, wholeNumber } from '../../kit/parsers.js';

// A whole match as one string. See docs/formats.md.

export type Side = 0 | 1;

export interface PlayedRound {
  winner: Side | null;
  /** Null for a board that left none. */
  replays: (string | null)[];
}

export interface MatchRecord<Round = PlayedRound> {
  names: string[];
  firstTo: number;
  rounds: Round[];
}

/** With its length in milliseconds. */
export type TimedRound = PlayedRound & { length: number };

const PREFIX = 'tetris-match.';
const VERSION = 1;
const MAX_LENGTH = 16_000_000;
const MOST_ROUNDS = 1000;

export function writeMatch({ names, firstTo, rounds }: MatchRecord): string {
  const json = JSON.stringify({ names, firstTo, winners: rounds.map(({ winner }) => winner) });
  const fields = btoa(encodeURIComponent(json))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const replays = rounds.flatMap((round) => round.replays.map((replay) => replay ?? ''));
  return [`${PREFIX}${VERSION}.${fields}`, ...replays, 'z'].join('~');
}

const parseFields = fieldsOf({
  names: listOf(2, 2, text),
  firstTo: wholeNumber(1, 99),
  winners: listOf(0, MOST_ROUNDS, (value) =>
    value === null ? null : (wholeNumber(0, 1)(value) as Side),
  ),
});

function readFields(fields: string): ReturnType<typeof parseFields> {
  try {
    return parseFields(
      JSON.parse(decodeURIComponent(atob(fields.replaceAll('-', '+').replaceAll('_', '/')))),
    );
  } catch {
    refuse('This replay is damaged.');
  }
}

/** It may have been wrapped over lines, or put in quotes. */
export function readMatch(value: unknown): MatchRecord<TimedRound> {
  if (typeof value !== 'string') refuse('Use the text that match-over gives.');
  if (value.length > MAX_LENGTH) refuse('It is too large: the limit is 16 MB.');
  const [head, ...parts] = value.replace(/[\s\u200b\u00ad\ufeff"'“”‘’]+/g, '').split('~');
  if (head.startsWith('tetris-replay.')) {
    refuse('This is the replay of one game. Give it to a <tetris-game>.');
  }
  if (!head.startsWith(PREFIX)) refuse('This is not the replay of a match.');
  const [, version, fields = ''] = head.split('.');
  if (Number(version) > VERSION) refuse('This replay is from a newer version of the game.');
  if (parts.pop() !== 'z') refuse('This replay is cut short.');
  const { names, firstTo, winners } = readFields(fields);
  if (parts.length !== winners.length * 2) refuse('This replay is damaged.');
  const rounds = winners.map((winner, round) => {
    const replays = parts.slice(round * 2, round * 2 + 2).map((replay) => replay || null);
    const lengths = replays.map((replay) => (replay ? verifyReplay(replay, 'any').duration : 0));
    return { winner, replays, length: Math.max(...lengths) };
  });
  return { names, firstTo, rounds };
}
