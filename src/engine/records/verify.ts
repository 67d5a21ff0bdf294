import type { EndReason, Totals } from '../events.js';
import { isBlank, isRecord, quote } from '../options/parsers.js';
import { dashed } from '../options/resolve.js';
import {
  GAME_SETTINGS,
  plainOptions,
  resolveSetup,
  settingOf,
  settingText,
} from '../options/setup.js';
import type { GameOptions, Setup } from '../options/setup.js';
import { totalsOf } from '../snapshot.js';
import type { Stats } from '../stats.js';
import { playThrough, openReplay } from './playback.js';

export interface ReplayResult extends Totals {
  /** Null for an unfinished game. */
  reason: EndReason | null;
  /** Of the rules that it was played by: 3 for today's `classic`, and 1 for the other rule sets. */
  revision: number;
  setup: Setup;
  stats: Stats;
}

function requireSetup(setup: Setup, expected: GameOptions): void {
  const options = plainOptions(expected) as GameOptions;
  const isAnySeed = isRecord(options) && isBlank(options.seed);
  const wanted = resolveSetup(isAnySeed ? { ...options, seed: setup.seed } : options);
  for (const name of GAME_SETTINGS) {
    if (settingText(setup, name) !== settingText(wanted, name)) {
      throw new Error(
        `This replay has the ${dashed(name)} ${quote(settingOf(setup, name))}, not ${quote(settingOf(wanted, name))}.`,
      );
    }
  }
}

/**
 * Plays a replay and computes its result. Given `expected`, it throws unless the game settings are
 * exactly those, with defaults for the ones left out, and, unless `allowGarbage`, none came in.
 */
export function verifyReplay(
  replay: string | null,
  expected?: GameOptions,
  { allowGarbage = false } = {},
): ReplayResult {
  const contents = openReplay(replay);
  if (expected !== undefined) requireSetup(contents.setup, expected);
  const { game } = playThrough(contents);
  if (expected && !allowGarbage && game.stats.received > 0) {
    throw new Error('This replay has incoming garbage.');
  }
  const { reason, revision, stats } = game;
  return { ...totalsOf(game), reason, revision, setup: contents.setup, stats };
}
