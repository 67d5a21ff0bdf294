import { refuse, tidy } from './options/parsers.js';
import type { Clear, RuleSet } from './rules/rule-set.js';

const spinClearing =
  (lines: number) =>
  ({ spin, count }: Clear): number =>
    Number(spin === 'full' && count === lines);

/** What a goal can count, in the singular, and how many of it one lock makes. */
export const THINGS = {
  // Lines and points are the game's own totals, and need no counting here.
  line: (): number => 0,
  point: (): number => 0,
  garbage: ({ greyRows }: Clear): number => greyRows,
  four: ({ count }: Clear): number => Number(count === 4),
  't-spin': ({ spin, count }: Clear): number => Number(spin !== 'none' && count > 0),
  't-spin single': spinClearing(1),
  't-spin double': spinClearing(2),
  't-spin triple': spinClearing(3),
  'all clear': ({ perfect }: Clear): number => Number(perfect),
};

export interface Goal {
  count: number;
  thing: keyof typeof THINGS;
}

const MAX_COUNT = 999_999_999;

const squeezed = (words: string): string => words.replace(/[\s\p{Pd}_]|s$/gu, '');

export function readGoal(value: unknown): Goal {
  const text = typeof value === 'string' ? tidy(value).toLowerCase() : '';
  // Thousands may be grouped, as in 5,000 or 5 000.
  const [, digits = '1', words = ''] = /^(\d{1,3}(?:[,. ]\d{3})+|\d+)?(\D+)$/.exec(text) ?? [];
  const count = Number(digits.replace(/\D/g, ''));
  const things = Object.keys(THINGS) as Goal['thing'][];
  const thing = things.find((name) => squeezed(name) === squeezed(words));
  return thing && count > 0 && count <= MAX_COUNT
    ? { count, thing }
    : refuse(`Use a count and a thing, such as "20 lines". The things are: ${things.join(', ')}.`);
}

/** A goal in its one true form, such as `20 lines` or `1 all clear`. */
export function parseGoal(value: unknown, rules: RuleSet): string {
  const { count, thing } = readGoal(value);
  if (thing.startsWith('t-spin') && !rules.bonuses) refuse('These rules have no T-spins.');
  return `${count} ${thing}${count > 1 && thing !== 'garbage' ? 's' : ''}`;
}
