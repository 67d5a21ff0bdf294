import { quote } from '../engine/options/parsers.js';
import { dashed } from '../engine/options/resolve.js';
import {
  GAME_SETTINGS,
  handlingOf,
  MAX_SIZE,
  MIN_SIZE,
  settingText,
} from '../engine/options/setup.js';
import type { Setup } from '../engine/options/setup.js';
import type { Settings } from '../settings/settings.js';
import type { Values } from '../settings/table.js';

export type Shared = Partial<Pick<Values, 'seed' | 'queue' | 'mode'>>;

/** What linked games share: the pieces, and `versus` if either has it. */
export function sharedBy(boards: Values[]): Shared {
  return {
    seed: boards.find(({ seed }) => seed !== null)?.seed ?? null,
    queue: boards.find(({ queue }) => queue)?.queue ?? '',
    ...(boards.some(({ mode }) => mode === 'versus') && { mode: 'versus' }),
  };
}

/** `measureCols` gives the columns that would fill the element. */
export function setupFrom(values: Values, freshSeed: string, measureCols: () => number): Setup {
  const { rules, rows, startLevel, queue, mode, board } = values;
  // A board's rows must fit, and none of them be full.
  const fewest = Math.max(
    MIN_SIZE,
    ...board.map((row) => row.length + (row.includes('.') ? 0 : 1)),
  );
  const cols =
    values.cols === 'auto' ? Math.min(MAX_SIZE, Math.max(fewest, measureCols())) : values.cols;
  const seed = values.seed ?? freshSeed;
  return { rules, rows, cols, startLevel, queue, mode, board, seed, ...handlingOf(values) };
}

/** Throws if a saved game contradicts a setting that the page has fixed. */
export function requireCompatible(setup: Setup, settings: Settings): void {
  const { values } = settings;
  for (const name of GAME_SETTINGS) {
    const open =
      !settings.isFixed(name) ||
      (name === 'seed' && values.seed === null) ||
      (name === 'cols' && values.cols === 'auto');
    if (!open && settingText(setup, name) !== settingText(values, name)) {
      throw new Error(
        `This save has the ${dashed(name)} ${quote(setup[name])}, and the page fixes it at ${quote(values[name])}.`,
      );
    }
  }
}
