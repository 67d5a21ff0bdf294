import type { Feature } from './feature.js';
import { SETTINGS, stringsRow } from './settings/table.js';
import type { Table } from './settings/table.js';
import { ENGLISH } from './strings.js';
import type { Strings } from './strings.js';
import { STYLES } from './view/styles.js';

/** One choice of features, and what comes of it for every game of a class. */
export interface Edition {
  features: readonly Feature[];
  table: Table;
  english: Strings;
  styles: string;
}

/** `standIns` are the rows for settings whose features are left out. */
export function editionOf(features: readonly Feature[], standIns: Partial<Table>): Edition {
  const english = Object.assign({}, ENGLISH, ...features.map(({ texts }) => texts)) as Strings;
  const rows = Object.assign({}, ...features.map(({ settings }) => settings)) as Partial<Table>;
  // A row that a feature replaces moves to the feature's place, where it can depend on the feature's own.
  const core = Object.fromEntries(Object.entries(SETTINGS).filter(([name]) => !(name in rows)));
  return {
    features,
    table: { ...core, strings: stringsRow(english), ...standIns, ...rows } as Table,
    english,
    styles: STYLES + [...new Set(features.flatMap(({ styles = [] }) => styles))].join(''),
  };
}
