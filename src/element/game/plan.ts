import { quote } from '../../engine/options/parsers.js';
import { dashed } from '../../engine/options/resolve.js';
import {
  handlingOf,
  MAX_SIZE,
  MIN_SIZE,
  ownChallenge,
  settingOf,
  settingText,
} from '../../engine/options/setup.js';
import type { GameSetting, Setup } from '../../engine/options/setup.js';
import type { Values } from '../../settings/table.js';
import { setupKey } from '../../storage/setup-key.js';
import type { Cause } from './screen.js';

/** All that decides which game comes next. */
export interface Plan {
  /** The settings in force, with the player's saved choices and what an opponent shares. */
  values: Values;
  /** The page's settings alone. */
  pageValues: Values;
  /** The game settings that the page has settled. */
  fixed: GameSetting[];
  /** The name that the player's data is filed under, or null to keep nothing. */
  owner: string | null;
  hasOpponent: boolean;
  /** Whether a person is in the middle of a game on the opponent's side. */
  opponentIsPlaying: boolean;
  /** How often the element has been put on a page or measured. Stored games wait for the first. */
  arrivals: number;
}

/** Why the newer plan asks for another game, if it does. */
export function causeOfChange(old: Plan | undefined, plan: Plan): Cause | undefined {
  if (!old) return 'arrival';
  const setupDiffers = setupKey(old.values) !== setupKey(plan.values);
  if (old.values.autoplay !== plan.values.autoplay) return 'autoplay';
  if (old.owner !== plan.owner) return 'page';
  if (setupDiffers && setupKey(old.pageValues) !== setupKey(plan.pageValues)) return 'page';
  if (old.hasOpponent !== plan.hasOpponent || old.fixed.join() !== plan.fixed.join()) {
    return 'surroundings';
  }
  if (setupDiffers && plan.hasOpponent) return 'surroundings';
  if (old.arrivals !== plan.arrivals) return 'arrival';
  return setupDiffers ? 'player' : undefined;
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
  return {
    rules,
    rows,
    cols,
    startLevel,
    queue,
    mode,
    board,
    seed,
    ...handlingOf(values),
    ...ownChallenge(values),
  };
}

/** Says how a saved game contradicts a setting that the page has fixed, if it does. */
export function contradiction(setup: Setup, { fixed, pageValues }: Plan): string | undefined {
  const isOpen = (name: GameSetting): boolean =>
    (name === 'seed' && pageValues.seed === null) ||
    (name === 'cols' && pageValues.cols === 'auto');
  const name = fixed.find(
    (each) => !isOpen(each) && settingText(setup, each) !== settingText(pageValues, each),
  );
  return (
    name &&
    `This save has the ${dashed(name)} ${quote(settingOf(setup, name))}, and the page fixes it at ${quote(pageValues[name])}.`
  );
}
