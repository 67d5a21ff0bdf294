import { parseGoal } from '../goals.js';
import { MODES } from '../modes/index.js';
import type { ModeName } from '../modes/index.js';
import { PIECE_TYPES } from '../pieces.js';
import type { PieceType } from '../pieces.js';
import { newSeed } from '../random.js';
import { ruleSetFor } from '../rules/index.js';
import type { Rules } from '../rules/index.js';
import { parseBoard, parseGrid } from './cells.js';
import {
  duration,
  isRecord,
  keysOf,
  numberOr,
  oneOf,
  quote,
  refuse,
  text,
  tidy,
  wholeNumber,
} from './parsers.js';
import { drawQueue, parseQueue } from './queue.js';
import { resolve } from './resolve.js';
import type { Given, OptionTable } from './resolve.js';
import { parseRules } from './rules.js';
import { MAX_SIZE, MIN_SIZE } from './sizes.js';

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
  /** What is dealt, also where a pattern was given. */
  queue: string;
  mode: ModeName;
  board: string[];
  seed: string;
  /** These four are left out where they are the mode's own. */
  goal?: string;
  /** Seconds. */
  timeLimit?: number;
  held?: PieceType;
  target?: string[];
}

/** The same four, filled in. */
export interface Challenge {
  goal: string | null;
  timeLimit: number | null;
  held: PieceType | null;
  target: string[];
}

export interface GameOptions extends Partial<
  Omit<Setup, 'board' | 'target' | 'seed' | 'timeLimit'>
> {
  /** Seconds, or `m:ss`. */
  timeLimit?: number | string;
  board?: string | readonly string[];
  target?: string | readonly string[];
  seed?: string | number;
}

export const HANDLING_OPTIONS: OptionTable<Handling> = {
  das: { parse: duration(1, 1000), default: () => 167 },
  arr: { parse: duration(0, 1000), default: () => 33 },
  softDropFactor: { parse: numberOr(1, 100, 'instant'), default: () => 20 },
};

type WithRules = Pick<Setup, 'rules'>;
type WithMode = Pick<Setup, 'mode' | 'target'>;
type WithWell = { rows: number; cols: number | 'auto' };

const MAX_TIME_LIMIT = 24 * 60 * 60;

/** In seconds, to the millisecond. */
function parseTimeLimit(value: unknown): number {
  const written = typeof value === 'number' || typeof value === 'string' ? tidy(`${value}`) : '';
  const [, clock = ''] = /^(\d+(?::[0-5]\d){0,2}(?:\.\d+)?) ?s?$/.exec(written) ?? [];
  const seconds = clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return seconds >= 0.001 && seconds <= MAX_TIME_LIMIT
    ? Math.round(seconds * 1000) / 1000
    : refuse('Use seconds, or m:ss, up to 24 hours.');
}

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
      return MODES[mode].queueOnly && !queue ? refuse('Give it a queue to deal.') : mode;
    },
    default: (): ModeName => 'endless',
  },
  board: {
    parse: (value: unknown, { rows, cols }: WithWell): string[] =>
      parseBoard(value, rows, cols === 'auto' ? MAX_SIZE : cols),
    default: (): string[] => [],
  },
  target: {
    parse(value: unknown, { rows, cols }: WithWell): string[] {
      const grid = parseGrid(value, rows, cols === 'auto' ? MAX_SIZE : cols);
      return grid.some((row) => /[^.]/.test(row)) ? grid : [];
    },
    default: (): string[] => [],
  },
  seed: { parse: text, default: newSeed },
  ...HANDLING_OPTIONS,
  goal: {
    parse: (value: unknown, { rules, target }: WithRules & WithMode): string | null =>
      parseGoal(value, ruleSetFor(rules), Boolean(target?.length)),
    default: ({ mode, target }: WithMode): string | null =>
      target?.length ? 'target' : MODES[mode].goal,
  },
  timeLimit: {
    parse: parseTimeLimit,
    default: ({ mode }: WithMode): number | null => MODES[mode].timeLimit,
  },
  held: {
    parse: (value: unknown, { rules }: WithRules): PieceType | null =>
      ruleSetFor(rules).hold ? oneOf(PIECE_TYPES)(value) : refuse('These rules have no hold.'),
    default: (): PieceType | null => null,
  },
} satisfies OptionTable<Omit<Setup, keyof Challenge> & Challenge>;

/**
 * Those of the four that are not the mode's own. With the rest left out, a game that uses none
 * has the same replay, and the same top ten, in every release.
 */
export function ownChallenge(given: WithMode & Partial<Challenge>): Pick<Setup, keyof Challenge> {
  const names = CHALLENGE_SETTINGS.filter((name) =>
    name === 'target'
      ? given.target?.length
      : given[name] && given[name] !== SETUP_OPTIONS[name].default(given),
  );
  return Object.fromEntries(names.map((name) => [name, given[name]]));
}

/** Takes a `URLSearchParams` or a `Map` too, whose names may be dashed. */
export function plainOptions(options: unknown): unknown {
  if (!isRecord(options) || !(Symbol.iterator in options)) return options;
  const camel = (name: string): string => name.replace(/-./g, (dash) => dash[1].toUpperCase());
  return Object.fromEntries(
    Array.from(options as Iterable<[string, unknown]>, ([name, value]) => [
      camel(`${name}`),
      value,
    ]),
  );
}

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

export function resolveSetup(options: unknown): Setup {
  const { goal, timeLimit, held, target, ...setup } = resolveStrictly<
    Omit<Setup, keyof Challenge> & Challenge
  >(SETUP_OPTIONS, options);
  const queue = drawQueue(setup.queue, setup.seed);
  return { ...setup, queue, ...ownChallenge({ mode: setup.mode, goal, timeLimit, held, target }) };
}

export const copyOfSetup = (setup: Setup): Setup => ({
  ...setup,
  board: [...setup.board],
  ...(setup.target && { target: [...setup.target] }),
  rules:
    typeof setup.rules === 'string'
      ? setup.rules
      : (JSON.parse(JSON.stringify(setup.rules)) as Rules),
});

export const handlingOf = ({ das, arr, softDropFactor }: Handling): Handling => ({
  das,
  arr,
  softDropFactor,
});

export const CHALLENGE_SETTINGS = ['goal', 'timeLimit', 'held', 'target'] as const;

export const GAME_SETTINGS = [
  'rules',
  'rows',
  'cols',
  'startLevel',
  'queue',
  'mode',
  'board',
  'seed',
  ...CHALLENGE_SETTINGS,
] as const;

export type GameSetting = (typeof GAME_SETTINGS)[number];

type SetupLike = Partial<Record<GameSetting, unknown>> & WithMode;

/** A game setting, also where the set-up leaves it to the mode. */
export function settingOf(setup: SetupLike, name: GameSetting): unknown {
  return (CHALLENGE_SETTINGS as readonly string[]).includes(name)
    ? (setup[name] ?? SETUP_OPTIONS[name as keyof Challenge].default(setup))
    : setup[name];
}

export const challengeOf = (setup: Setup): Challenge =>
  Object.fromEntries(
    CHALLENGE_SETTINGS.map((name) => [name, settingOf(setup, name)]),
  ) as unknown as Challenge;

/** A game setting as text that is equal whenever the games are. */
export function settingText(setup: SetupLike, name: GameSetting): string {
  if (name !== 'board' && name !== 'target') return JSON.stringify(settingOf(setup, name));
  const rows = (settingOf(setup, name) as string[]).map((row) =>
    row.slice(0, row.search(/(?<!\.)\.*$/)),
  );
  return rows.join('/').replace(/^\/+/, '');
}
