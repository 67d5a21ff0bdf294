import { quote } from '../../engine/options/parsers.js';
import { drawQueue } from '../../engine/options/queue.js';
import { dashed } from '../../engine/options/resolve.js';
import {
  GAME_SETTINGS,
  handlingOf,
  ownChallenge,
  settingOf,
  settingText,
} from '../../engine/options/setup.js';
import type { GameSetting, Setup } from '../../engine/options/setup.js';
import { MAX_SIZE, MIN_SIZE } from '../../engine/options/sizes.js';
import { ownerOf } from '../../kit/store.js';
import type { OwnSetup } from '../settings/own-setup.js';
import { isFixed } from '../settings/page.js';
import type { Settings } from '../settings/settings.js';
import type { Values } from '../settings/table.js';
import { beginningOf } from './beginning.js';
import type { Deal } from './running-game.js';
import type { Cause, StoredGame } from './screen.js';
import { setupKey } from './setup-key.js';
import type { Recording } from './timelines.js';

/** All that decides which game comes next. */
export interface NextGame extends Deal {
  /** The settings in force, with the player's saved choices and what features make of them. */
  values: Values;

  /** The page's settings alone. */
  pageValues: Values;
  /** The game settings that the page has settled. */
  fixed: GameSetting[];
  /** The name that the player's data is filed under, or null to keep nothing. */
  owner: string | null;

  /** A replay to show over it. */
  replay?: { text: string; open(): Recording };
  /** Finds a stored game that suits. */
  findStored?(next: NextGame): StoredGame | undefined;
  /** Finds the set-up of its own that the last game had, before a reload. */
  findSetup?(next: NextGame): OwnSetup | undefined;
  /** Whether it is dealt together with another board's. */
  isShared?: boolean;
  /** Whether the screen must stay as it is, for the sake of a game on another board. */
  isHeld?: boolean;
}

export function nextGameOf(settings: Settings, elementId: string, ownSetup?: OwnSetup): NextGame {
  const { page } = settings;
  return {
    values: settings.savedWith(ownSetup),
    ownSetup,
    pageValues: page.values,
    fixed: GAME_SETTINGS.filter((name) => isFixed(page, name)),
    owner: ownerOf(page.values, elementId),
  };
}

/** Why the newer settings ask for another game, if they do. */
export function causeOfChange(
  old: NextGame | undefined,
  next: NextGame,
  hasNewLayout: boolean,
): Cause | undefined {
  if (!old) return 'layout';
  const setupDiffers = setupKey(old.values) !== setupKey(next.values);
  if (!old.driver !== !next.driver) return 'bot';
  if (old.owner !== next.owner) return 'page';
  if (setupDiffers && setupKey(old.pageValues) !== setupKey(next.pageValues)) return 'page';
  if (old.isShared !== next.isShared || old.fixed.join() !== next.fixed.join()) {
    return 'surroundings';
  }
  if (setupDiffers && next.isShared) return 'surroundings';
  if (hasNewLayout) return 'layout';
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
    queue: drawQueue(queue, seed),
    mode,
    board,
    seed,
    ...handlingOf(values),
    ...ownChallenge(values),
  };
}

/** Says how a saved game contradicts a setting that the page has fixed, if it does. */
export function contradiction(
  { id, setup }: { id: string; setup: Setup },
  { fixed, pageValues }: NextGame,
): string | undefined {
  // "Play from here" takes all but its mode from the replay, on any page that offers it.
  const isPosition = beginningOf(id) === 'position' && setup.mode === 'practice';
  const isOpen = (name: GameSetting): boolean =>
    (isPosition && name !== 'mode') ||
    (name === 'seed' && pageValues.seed === null) ||
    (name === 'cols' && pageValues.cols === 'auto');
  const given = { ...pageValues, queue: drawQueue(pageValues.queue, setup.seed) };
  const name = fixed.find(
    (each) => !isOpen(each) && settingText(setup, each) !== settingText(given, each),
  );
  if (!name) return undefined;
  const [saved, wanted] = [settingOf(setup, name), pageValues[name]].map(quote);
  return `This save has the ${dashed(name)} ${saved}, and the page fixes it at ${wanted}.`;
}
