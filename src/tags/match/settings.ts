import { LEVELS } from '../../bot/levels/index.js';
import type { TetrisGame } from '../../element/index.js';
import { oneOf, refuse, text, wholeNumber } from '../../kit/parsers.js';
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

/** What a player may pick for a match against the bot. */
export const PICKED_RULES = ['modern', 'league'] as const;
export type PickedRules = (typeof PICKED_RULES)[number];

/** Something that the player has picked. It is kept with the rest of their board's data. */
export class Picked<Value> {
  readonly #store: Store<Value>;
  readonly #usual: Value;
  #value: Value | undefined;

  constructor(store: Store<Value>, usual: Value) {
    this.#store = store;
    this.#usual = usual;
  }

  read(board: TetrisGame | undefined): Value {
    const owner = board ? ownerOf(board, board.id) : null;
    if (owner !== null) this.#value ??= this.#store.read(this.#store.key(owner));
    return this.#value ?? this.#usual;
  }

  write(board: TetrisGame | undefined, value: Value): void {
    const owner = board ? ownerOf(board, board.id) : null;
    this.#value = value;
    if (owner !== null) this.#store.write(this.#store.key(owner), value);
  }
}

const levels = new Store('bot-level', parseLevel);
const rules = new Store('match-rules', oneOf(PICKED_RULES));

export const pickedLevel = (): Picked<number> => new Picked(levels, FIRST_LEVEL);
export const pickedRules = (): Picked<PickedRules> => new Picked(rules, 'modern');
