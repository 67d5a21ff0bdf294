import { keysOf, refuse, tidy } from './options/parsers.js';
import type { Clear, RuleSet } from './rules/rule-set.js';

/** A T's clear of this kind. Other pieces can spin too, but make no T-spin. */
const tSpin =
  (isOfKind: (clear: Clear) => boolean) =>
  (clear: Clear): number =>
    Number(clear.type === 'T' && clear.spin !== 'none' && isOfKind(clear));

const fullTSpin = (lines: number): ((clear: Clear) => number) =>
  tSpin(({ spin, count }) => spin === 'full' && count === lines);

/** What a goal can count, in the singular, and how many of the `wanted` number one clear makes. */
export const THINGS = {
  // Lines and points are the game's own totals, and a target is judged by the stack.
  line: (): number => 0,
  point: (): number => 0,
  target: (): number => 0,
  garbage: ({ greyRows }: Clear): number => greyRows,
  four: ({ count }: Clear): number => Number(count === 4),
  't-spin': tSpin(() => true),
  'mini t-spin': tSpin(({ spin }) => spin === 'mini'),
  't-spin single': fullTSpin(1),
  't-spin double': fullTSpin(2),
  't-spin triple': fullTSpin(3),
  'all clear': ({ perfect }: Clear): number => Number(perfect),
  // A run counts only once it is long enough.
  combo: ({ combo }: Clear, wanted: number): number => (combo >= wanted ? wanted : 0),
  'back-to-back': ({ chain }: Clear, wanted: number): number => (chain >= wanted ? wanted : 0),
} satisfies Record<string, (clear: Clear, wanted: number) => number>;

export type Thing = keyof typeof THINGS;

/** One part of a game's `goal`. A game is won when each part has been met. */
export interface Goal {
  count: number;
  thing: Thing;
}

/** What players call the same things. */
const ALIASES: Partial<Record<Thing, string[]>> = {
  four: ['tetris', 'tetrises', 'quad'],
  'all clear': ['perfect clear', 'pc'],
  'mini t-spin': ['t-spin mini'],
  't-spin single': ['tss'],
  't-spin double': ['tsd'],
  't-spin triple': ['tst'],
  'back-to-back': ['b2b'],
};

const HAS_NO_PLURAL: Thing[] = ['garbage', 'combo', 'back-to-back'];
const MAX_COUNT = 999_999_999;
const MAX_TEXT = 1000;

const squeezed = (words: string): string => words.replace(/[\s\p{Pd}_]|s$/gu, '');

function readPart(part: string): Goal {
  // Thousands may be grouped, as in 5,000 or 5 000.
  const [, digits = '1', words = ''] = /^(\d{1,3}(?:[,. ]\d{3})+|\d+)?(\D.*)$/s.exec(part) ?? [];
  const count = Number(digits.replace(/\D/g, ''));
  const things = keysOf(THINGS);
  const thing = things.find((name) =>
    [name, ...(ALIASES[name] ?? [])].some((each) => squeezed(each) === squeezed(words)),
  );
  if (thing === 'target' && count !== 1) refuse('A target has no count.');
  return thing && count > 0 && count <= MAX_COUNT
    ? { count, thing }
    : refuse(`Use a count and a thing, such as "20 lines". The things are: ${things.join(', ')}.`);
}

/** The parts of a goal such as `t-spin double and all clear`. */
export function readGoals(value: unknown): Goal[] {
  const text = typeof value === 'string' && value.length <= MAX_TEXT ? tidy(value) : '';
  const goals = text
    .toLowerCase()
    .split(/,?\s+and\s|[&+]|(?<=\D),|,(?=\D)/)
    .map((part) => readPart(part.trim()));
  const twice = goals.find(({ thing }, at) => goals.findIndex((it) => it.thing === thing) < at);
  return twice ? refuse(`It has ${twice.thing} twice. Name it once, with a count.`) : goals;
}

/** A goal in its one true form, such as `20 lines` or `1 t-spin double and 1 all clear`. */
export const writeGoals = (goals: readonly Goal[]): string =>
  goals
    .map(({ count, thing }) => {
      const plural = count > 1 && !HAS_NO_PLURAL.includes(thing) ? 's' : '';
      return thing === 'target' ? thing : `${count} ${thing}${plural}`;
    })
    .join(' and ');

export function parseGoal(value: unknown, rules: RuleSet, hasTarget: boolean): string {
  const goals = readGoals(value);
  for (const { thing } of goals) {
    if (thing.includes('t-spin') && rules.spins === 'none') refuse('These rules have no T-spins.');
    if (isRun(thing) && !rules.bonuses) refuse(`These rules have no ${thing}.`);
    if (thing === 'target' && !hasTarget) refuse('Give it a target to build.');
  }
  return writeGoals(goals);
}

export const isRun = (thing: Thing): boolean => thing === 'combo' || thing === 'back-to-back';

/** The count that the goal has of a thing, or 0. */
export const countOf = (goals: readonly Goal[], thing: Thing): number =>
  goals.find((goal) => goal.thing === thing)?.count ?? 0;
