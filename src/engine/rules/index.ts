import type { Randomizer } from '../randomizers.js';
import { MILLISECOND, NEVER } from '../time.js';
import { arcade } from './arcade.js';
import { classic, OLDER_CLASSIC } from './classic.js';
import { league } from './league.js';
import { modern } from './modern.js';
import { rain } from './rain.js';
import { byLevel } from './rule-set.js';
import type { RuleSet } from './rule-set.js';
import { simple } from './simple.js';
import { timed } from './timed.js';

export const RULE_SETS = { modern, league, classic, arcade, simple, timed, rain };

export type RuleSetName = keyof typeof RULE_SETS;

/** A page's own rules: changes to one of the rule sets. */
export interface CustomRules {
  base?: RuleSetName;
  /** Milliseconds a row, by level. The last repeats. */
  gravity?: readonly number[];
  linesPerLevel?: number;
  /** The points for 1 to 4 lines. */
  lineScores?: readonly number[];
  /** Milliseconds. */
  lockDelay?: number;
  randomizer?: Randomizer;
  kicks?: boolean | 'srs+';
  hold?: boolean;
  hardDrop?: boolean;
  spins?: 'none' | 't' | 'all-mini';
  attack?: 'modern' | 'league';
  /** Milliseconds before incoming lines may rise. */
  garbageDelay?: number;
  /** The most lines that rise at one lock. */
  garbageCap?: number;
  /** The per cent chance that the gap moves within an attack. */
  garbageMess?: number;
}

export type Rules = RuleSetName | CustomRules;

export function ruleSetFor(rules: Rules): RuleSet {
  if (typeof rules === 'string') return RULE_SETS[rules];
  const { base = 'modern', gravity, lockDelay, ...changes } = rules;
  const ruleSet: RuleSet = { ...RULE_SETS[base], ...changes };
  if (gravity) {
    const table = gravity.map((ms) => Math.max(1, Math.round(ms * MILLISECOND)));
    ruleSet.gravity = byLevel(table, ruleSet.firstLevel);
  }
  if (lockDelay !== undefined) ruleSet.lockDelay = lockDelay * MILLISECOND;
  // Spins and the league's attacks mean little without runs to count them in.
  ruleSet.bonuses ||= ruleSet.spins !== 'none' || ruleSet.attack === 'league';
  if (changes.linesPerLevel) ruleSet.timePerLevel = NEVER;
  return ruleSet;
}

/** Rises when a change to the rules would make an old replay play out differently. */
export const RULES_REVISION = 3;

/** The rules as they were in a revision. Only `classic` has changed. */
export function ruleSetAt(rules: Rules, revision: number): RuleSet {
  const ruleSet = ruleSetFor(rules);
  return ruleSet.consoleQuirks ? { ...ruleSet, ...OLDER_CLASSIC[revision] } : ruleSet;
}
