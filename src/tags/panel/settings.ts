import { FIGURE_NAMES } from '../../kit/figure-names.js';
import { oneOf, wholeNumber } from '../../kit/parsers.js';
import { reference } from '../../kit/tag/settings.js';
import type { SettingTable } from '../../kit/tag/settings.js';
import type { PanelProperties } from './properties.js';

export type Values = Pick<PanelProperties, keyof PanelProperties>;

export const SETTINGS: SettingTable<Values> = {
  for: reference,
  show: { parse: oneOf(['next', 'hold', ...FIGURE_NAMES]), default: () => 'next' },
  count: { parse: wholeNumber(1, 6), default: () => null },
};
