import { SOLO_MODES } from '../../element/settings/solo-modes.js';
import type { Control, SettingName, Table } from '../../element/settings/table.js';
import { keysOf } from '../../engine/options/parsers.js';
import { MAX_SIZE, MIN_SIZE } from '../../engine/options/sizes.js';
import { MAX_PREVIEWS } from '../../engine/play/dealing.js';
import { RULE_SETS } from '../../engine/rules/index.js';
import { SKINS, THEMES } from '../../kit/theme/looks.js';

const range = (min: number, max: number): Control => ({ type: 'number', min, max });
const select = (choices: readonly (string | number)[]): Control => ({ type: 'select', choices });

/** How the form offers the core's settings. */
const CONTROLS: Partial<Record<SettingName, Control>> = {
  rules: select(keysOf(RULE_SETS)),
  mode: select(SOLO_MODES),
  rows: range(MIN_SIZE, MAX_SIZE),
  cols: range(MIN_SIZE, MAX_SIZE),
  startLevel: range(0, 99),
  theme: select(THEMES),
  skin: select(SKINS),
  size: select([60, 80, 100, 125, 150, 200]),
  previews: range(0, MAX_PREVIEWS),
  figures: { type: 'figures' },
  initialActions: { type: 'checkbox' },
  noGhost: { type: 'checkbox' },
  smooth: { type: 'checkbox' },
  touchControls: select(['auto', 'on', 'off']),
  keyMap: { type: 'keys' },
  das: range(1, 1000),
  arr: range(0, 1000),
  softDropFactor: select([5, 10, 20, 40, 100, 'instant']),
  dasCut: range(0, 500),
  dropGuard: range(0, 500),
};

/** Undefined for a setting that the form does not offer. */
export const controlOf = (table: Table, name: SettingName): Control | undefined =>
  CONTROLS[name] ?? table[name].control;
