import { RANDOMIZERS } from '../randomizers.js';
import { ATTACK_TABLES } from '../rules/attacks.js';
import { RULE_SETS } from '../rules/index.js';
import type { CustomRules, Rules } from '../rules/index.js';
import { SPIN_RULES } from '../rules/rule-set.js';
import {
  fromJson,
  isRecord,
  isWord,
  keysOf,
  listOf,
  oneOf,
  quote,
  refuse,
  trueOrFalse,
  wholeNumber,
} from './parsers.js';
import type { Parser } from './parsers.js';

const ruleSetName = oneOf(keysOf(RULE_SETS));

const FIELDS: { [Name in keyof CustomRules]-?: Parser<CustomRules[Name]> } = {
  base: ruleSetName,
  gravity: listOf(1, 100, (ms) =>
    typeof ms === 'number' && ms >= 0 && ms <= 3_600_000
      ? ms
      : refuse('Use 0 to 3600000 ms a row.'),
  ),
  linesPerLevel: wholeNumber(1, 1_000_000),
  lineScores: listOf(4, 4, wholeNumber(0, 1_000_000)),
  lockDelay: wholeNumber(0, 60_000),
  randomizer: oneOf(keysOf(RANDOMIZERS)),
  kicks: (value) =>
    typeof value === 'boolean'
      ? value
      : isWord(value, 'srs+')
        ? 'srs+'
        : refuse('Use true, false or "srs+".'),
  hold: trueOrFalse,
  hardDrop: trueOrFalse,
  spins: oneOf(SPIN_RULES),
  attack: oneOf(keysOf(ATTACK_TABLES)),
  garbageDelay: wholeNumber(0, 10_000),
  garbageCap: wholeNumber(1, 40),
  garbageMess: wholeNumber(0, 100),
};

/** Fields come out in one order, so that equal rules give equal JSON. */
export function parseRules(value: unknown): Rules {
  const given = fromJson(value, 'rules');
  if (!isRecord(given)) return ruleSetName(given);
  const names = keysOf(FIELDS);
  const stray = Object.keys(given).find((name) => !Object.hasOwn(FIELDS, name));
  if (stray !== undefined) refuse(`${quote(stray)} is not a field. Use ${names.join(', ')}.`);
  const rules: Record<string, unknown> = {};
  for (const name of names) {
    try {
      if (given[name] !== undefined) rules[name] = FIELDS[name](given[name]);
    } catch (error) {
      refuse(`Its ${name} is wrong. ${(error as Error).message}`);
    }
  }
  return rules;
}
