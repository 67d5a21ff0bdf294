import { MODES } from '../modes.js';
import type { ModeName } from '../modes.js';
import { newSeed } from '../random.js';
import { ruleSetFor } from '../rules/index.js';
import type { Rules } from '../rules/index.js';
import { parseBoard, parseQueue } from './cells.js';
import { isRecord, keysOf, numberOr, oneOf, quote, refuse, text, wholeNumber } from './parsers.js';
import { resolve } from './resolve.js';
import type { Given, OptionTable } from './resolve.js';
import { parseRules } from './rules.js';

export const MIN_SIZE = 4;
export const MAX_SIZE = 200;

export interface Handling {
  /** Milliseconds before a held shift repeats. */
  das: number;
  /** Milliseconds between repeats. 0 goes to the wall. */
  arr: number;
  softDropFactor: number | 'instant';
}

/** The options of a game, resolved. */
export interface Setup extends Handling {
  rules: Rules;
  rows: number;
  cols: number;
  startLevel: number;
  queue: string;
  mode: ModeName;
  board: string[];
  seed: string;
}

export interface GameOptions extends Partial<Omit<Setup, 'board' | 'seed'>> {
  board?: string | readonly string[];
  seed?: string | number;
}

export const HANDLING_OPTIONS: OptionTable<Handling> = {
  das: { parse: wholeNumber(1, 1000), default: () => 167 },
  arr: { parse: wholeNumber(0, 1000), default: () => 33 },
  softDropFactor: { parse: numberOr(1, 100, 'instant'), default: () => 20 },
};

type WithRules = Pick<Setup, 'rules'>;

/** Each option asks only for what it needs, so that the element's table can reuse it. */
export const SETUP_OPTIONS = {
  rules: { parse: parseRules, default: (): Rules => 'modern' },
  rows: {
    parse: wholeNumber(MIN_SIZE, MAX_SIZE),
    default: ({ rules }: WithRules): number => ruleSetFor(rules).rows,
  },
  cols: {
    parse: wholeNumber(MIN_SIZE, MAX_SIZE),
    default: ({ rules }: WithRules): number => ruleSetFor(rules).cols,
  },
  startLevel: {
    parse: (value: unknown, { rules }: WithRules): number =>
      wholeNumber(ruleSetFor(rules).firstLevel, 99)(value),
    default: ({ rules }: WithRules): number => ruleSetFor(rules).firstLevel,
  },
  queue: { parse: parseQueue, default: (): string => '' },
  mode: {
    parse(value: unknown, { queue }: Pick<Setup, 'queue'>): ModeName {
      const mode = oneOf(keysOf(MODES))(value);
      return MODES[mode].puzzle && !queue ? refuse('Give it a queue to deal.') : mode;
    },
    default: (): ModeName => 'endless',
  },
  board: {
    parse: (value: unknown, { rows, cols }: { rows: number; cols: number | 'auto' }): string[] =>
      parseBoard(value, rows, cols === 'auto' ? MAX_SIZE : cols),
    default: (): string[] => [],
  },
  seed: { parse: text, default: newSeed },
  ...HANDLING_OPTIONS,
} satisfies OptionTable<Setup>;

/** Throws a `RangeError` at the first bad or unknown option. */
export function resolveStrictly<Values extends object>(
  table: OptionTable<Values>,
  options: unknown,
): Values {
  if (!isRecord(options)) refuse(`Options cannot be ${quote(options)}. Use an object.`);
  const stray = Object.keys(options).find((name) => !Object.hasOwn(table, name));
  if (stray !== undefined) {
    refuse(`${quote(stray)} is not an option. Use ${Object.keys(table).join(', ')}.`);
  }
  return resolve(table, options as Given<Values>, ({ message }) => refuse(message));
}

export const resolveSetup = (options: unknown): Setup =>
  resolveStrictly<Setup>(SETUP_OPTIONS, options);

export const handlingOf = ({ das, arr, softDropFactor }: Handling): Handling => ({
  das,
  arr,
  softDropFactor,
});

export const GAME_SETTINGS = [
  'rules',
  'rows',
  'cols',
  'startLevel',
  'queue',
  'mode',
  'board',
  'seed',
] as const;

export type GameSetting = (typeof GAME_SETTINGS)[number];

/** A game setting as text that is equal whenever the games are. */
export function settingText(setup: Record<GameSetting, unknown>, name: GameSetting): string {
  if (name !== 'board') return JSON.stringify(setup[name]);
  const rows = (setup.board as string[]).map((row) => row.slice(0, row.search(/(?<!\.)\.*$/)));
  return rows.join('/').replace(/^\/+/, '');
}
