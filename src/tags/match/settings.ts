import { LEVELS } from '../../bot/levels/index.js';
import type { TetrisGame } from '../../element/index.js';
import { refuse, text, wholeNumber } from '../../kit/parsers.js';
import { ownerOf, Store } from '../../kit/store.js';
import type { SettingTable } from '../../kit/tag/settings.js';
import { readMatch } from './record.js';
import type { MatchRecord, TimedRound } from './record.js';

/** `level` is null where the player is to pick. */
export interface Values {
  firstTo: number;
  level: number | null;
  names: string[] | null;
  replay: string | null;
}

const FIRST_LEVEL = 3;
const parseLevel = wholeNumber(1, LEVELS.length);

const MAX_NAME = 100;

function parseNames(value: unknown): string[] {
  const names = (Array.isArray(value) ? value : text(value).split(/[,，、،]/)).map((name) =>
    text(name)
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize(),
  );
  if (names.length !== 2 || names.includes('')) {
    refuse('Use two names, as in "Ann, Bob". For a name with a comma, set an array.');
  }
  return names.some(({ length }) => length > MAX_NAME)
    ? refuse(`A name may have ${MAX_NAME} characters.`)
    : names;
}

let lastRead: [string, MatchRecord<TimedRound>] | undefined;

/** Settings are judged afresh at each change, and reading a long match takes a while. */
export function recordOf(replay: unknown): MatchRecord<TimedRound> {
  if (!lastRead || lastRead[0] !== replay) lastRead = [replay as string, readMatch(replay)];
  return lastRead[1];
}

export const SETTINGS: SettingTable<Values> = {
  firstTo: { parse: wholeNumber(1, 99), default: () => 3 },
  level: { parse: parseLevel, default: () => null },
  names: { parse: parseNames, default: () => null },
  replay: { parse: (value) => (recordOf(value), value as string), default: () => null },
};

const levels = new Store('bot-level', parseLevel);

/** The level that the player has picked. It is kept with the rest of their board's data. */
export class PickedLevel {
  #level: number | undefined;

  read(board: TetrisGame | undefined): number {
    const owner = board ? ownerOf(board, board.id) : null;
    if (owner !== null) this.#level ??= levels.read(levels.key(owner));
    return this.#level ?? FIRST_LEVEL;
  }

  write(board: TetrisGame | undefined, level: number): void {
    const owner = board ? ownerOf(board, board.id) : null;
    this.#level = level;
    if (owner !== null) levels.write(levels.key(owner), level);
  }
}
