import { parseGrid } from '../../engine/options/cells.js';
import { duration, numberOr, oneOf, text, wholeNumber } from '../../engine/options/parsers.js';
import { SETUP_OPTIONS } from '../../engine/options/setup.js';
import { MAX_SIZE, MIN_SIZE } from '../../engine/options/sizes.js';
import { MAX_PREVIEWS } from '../../engine/play/dealing.js';
import { ruleSetFor } from '../../engine/rules/index.js';
import { toggle } from '../../kit/tag/settings.js';
import type { Setting } from '../../kit/tag/settings.js';
import { SKINS, THEMES } from '../../kit/theme/looks.js';
import { parseStrings } from '../strings.js';
import type { Strings } from '../strings.js';
import { parseFigures } from './figures.js';
import { parseKeyMap, presetKeys } from './key-map.js';
import type { SettingProperties } from './properties.js';
import { parseWithout } from './without.js';

/** Settings that only the player has. Features add their own. */
export interface PlayerSettings {
  /** Percent of the game's own size. */
  size: number;
}

/** Of `strings`, only those that the page gives. */
export type Values = Omit<SettingProperties, 'strings'> & {
  strings: Partial<Strings>;
} & PlayerSettings;

export type SettingName = keyof Values;

/** How the options form offers a feature's setting. It knows the core's own. */
export type Control =
  | { type: 'select'; choices: readonly (string | number)[] }
  | { type: 'number' | 'range'; min: number; max: number }
  /** One that is `drawn` comes from its own feature. */
  | { type: 'checkbox' | 'keys' | 'colors' | 'figures' | 'drawn' };

export interface Row<Value> extends Setting<Value, Values> {
  /** The page fixes a `game` setting, suggests a `comfort` one, and alone decides a `page` one. */
  kind: 'game' | 'comfort' | 'page' | 'player';
  control?: Control;
}

/** Every setting of a game, with those of its features. */
export type Table = { [Name in SettingName]: Row<Values[Name]> };

type Entry<Value> = Omit<Row<Value>, 'kind'>;

/** The first is the default. */
export function keyword<Word extends string>(...words: Word[]): Entry<Word> {
  return { parse: oneOf(words), default: () => words[0] };
}

const name: Entry<string | null> = { parse: (value) => text(value).trim(), default: () => null };

/** The core's settings. One may depend on those above it. */
export const SETTINGS: Partial<Table> = {
  rules: { kind: 'game', ...SETUP_OPTIONS.rules },
  queue: { kind: 'game', ...SETUP_OPTIONS.queue },
  mode: { kind: 'game', ...SETUP_OPTIONS.mode },
  rows: { kind: 'game', ...SETUP_OPTIONS.rows },
  cols: {
    kind: 'game',
    ...SETUP_OPTIONS.cols,
    parse: numberOr(MIN_SIZE, MAX_SIZE, 'auto'),
  },
  startLevel: { kind: 'game', ...SETUP_OPTIONS.startLevel },
  board: { kind: 'game', ...SETUP_OPTIONS.board },
  target: { kind: 'game', ...SETUP_OPTIONS.target },
  seed: { kind: 'game', parse: text, default: () => null },
  goal: { kind: 'game', ...SETUP_OPTIONS.goal },
  timeLimit: { kind: 'game', ...SETUP_OPTIONS.timeLimit },
  held: { kind: 'game', ...SETUP_OPTIONS.held },

  theme: { kind: 'comfort', ...keyword(...THEMES) },
  skin: { kind: 'comfort', ...keyword(...SKINS) },
  size: {
    kind: 'player',
    parse: wholeNumber(50, 200),
    default: () => 100,
  },
  previews: {
    kind: 'comfort',
    parse: wholeNumber(0, MAX_PREVIEWS),
    default: ({ rules }) => ruleSetFor(rules).previews,
  },
  figures: { kind: 'comfort', parse: parseFigures, default: () => null },
  noGhost: { kind: 'comfort', ...toggle },
  smooth: { kind: 'comfort', ...toggle },
  touchControls: { kind: 'comfort', ...keyword('auto', 'on', 'off') },
  keyMap: {
    kind: 'comfort',
    parse: (value, { mode }) => parseKeyMap(value, mode),
    default: ({ mode }) => presetKeys('default', mode),
  },
  das: { kind: 'comfort', ...SETUP_OPTIONS.das },
  arr: { kind: 'comfort', ...SETUP_OPTIONS.arr },
  softDropFactor: { kind: 'comfort', ...SETUP_OPTIONS.softDropFactor },
  dasCut: { kind: 'comfort', parse: duration(0, 500), default: () => 0 },
  dropGuard: {
    kind: 'comfort',
    parse: duration(0, 500),
    default: () => 100,
  },

  initialActions: { kind: 'comfort', ...toggle },

  without: { kind: 'page', parse: parseWithout, default: () => [] },
  keyScope: { kind: 'page', ...keyword('focus', 'page') },
  autostart: { kind: 'page', ...toggle },
  marks: {
    kind: 'page',
    parse: (value, { rows, cols }) => parseGrid(value, rows, cols === 'auto' ? MAX_SIZE : cols),
    default: () => [],
  },
  bare: { kind: 'page', ...toggle },
  label: { kind: 'page', ...name },
  name: { kind: 'page', ...name, parse: text },
  required: { kind: 'page', ...toggle },
  disabled: { kind: 'page', ...toggle },
  storageKey: { kind: 'page', ...name },
  noStorage: { kind: 'page', ...toggle },
};

export const stringsRow = (english: Strings): Table['strings'] => ({
  kind: 'page',
  isPropertyOnly: true,
  parse: (value) => parseStrings(value, english),
  default: () => ({}),
});
