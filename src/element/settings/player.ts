import type { ModeName } from '../../engine/modes/index.js';
import type { Given } from '../../engine/options/resolve.js';
import type { KeyMap } from './key-map.js';
import type { Page } from './page.js';
import type { SettingName, Values } from './table.js';

/** Gives a setting's new value, from the values in force and the keys that any mode would have. */
export type Chooser = (values: Values, keysIn: (mode: ModeName) => KeyMap) => unknown;

/** The player's say in the settings. */
export interface PlayerChoices {
  /** What the page wrote, under the choices that hold: as they are saved, and with any draft. */
  over(page: Page): { saved: Given<Values>; shown: Given<Values> };
  /** The goal that the player has chosen for a mode, or null for the mode's own. */
  goalIn(mode: ModeName): string | null;
  /** Saves one choice at once. */
  choose(name: SettingName, value: unknown): void;
  /** Does nothing without a draft. `pick` is asked again when that is saved, of the values by then. */
  chooseInDraft(name: SettingName, pick: Chooser): void;
}
