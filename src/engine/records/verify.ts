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
import { createState } from '../state.js';
import type { Stats } from '../stats.js';
import { openReplay, playThrough } from './playback.js';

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
 * Plays a replay and computes its result. It throws unless the game settings are exactly `expected`,
 * with defaults for the ones left out, the rules are today's, no garbage came in, and no piece
 * waited for a bot. With `'any'` it takes whatever the replay says, so that its sender may have chosen
 * a queue of I pieces.
 */
export function verifyReplay(
  replay: string | null,
  expected: GameOptions | 'any',
  { allowGarbage = false, allowOlderRules = false } = {},
): ReplayResult {
  if (expected !== 'any' && (typeof expected !== 'object' || !expected)) {
    throw new TypeError(
      `verifyReplay needs the game's set-up as its second argument, such as { mode: 'ultra' }. ` +
        `To accept every set-up, pass 'any'.`,
    );
  }
  const contents = openReplay(replay);
  const isStrict = expected !== 'any';
  if (isStrict) requireSetup(contents.setup, expected);
  const { game } = playThrough(contents);
  const { reason, revision, stats } = game;
  if (isStrict && !allowOlderRules && revision < createState(contents.setup).revision) {
    throw new Error(`This replay was played by older rules, of revision ${revision}.`);
  }
  if (isStrict && game.waitsForBot !== null) {
    throw new Error('This replay is of a bot, whose pieces waited for it.');
  }
  if (isStrict && !allowGarbage && stats.received > 0) {
    throw new Error('This replay has incoming garbage.');
  }
  return { ...totalsOf(game), reason, revision, setup: contents.setup, stats };
}
