import type { EndReason, Totals } from '../events.js';
import { isBlank, quote } from '../options/parsers.js';
import { dashed } from '../options/resolve.js';
import { GAME_SETTINGS, resolveSetup, settingText } from '../options/setup.js';
import type { GameOptions, Setup } from '../options/setup.js';
import { begin } from '../play/loop.js';
import { totalsOf } from '../snapshot.js';
import { Playback, readReplay } from './playback.js';

export interface ReplayResult extends Totals {
  /** Null for an unfinished game. */
  reason: EndReason | null;
  setup: Setup;
}

function requireSetup(setup: Setup, expected: GameOptions): void {
  const wanted = resolveSetup(expected);
  if (isBlank(expected.seed)) wanted.seed = setup.seed;
  for (const name of GAME_SETTINGS) {
    if (settingText(setup, name) !== settingText(wanted, name)) {
      throw new Error(
        `This replay has the ${dashed(name)} ${quote(setup[name])}, not ${quote(wanted[name])}.`,
      );
    }
  }
}

/**
 * Plays a replay and computes its result. Given `expected`, it throws unless the game settings are
 * exactly those, with defaults for the ones left out, and no garbage came in.
 */
export function verifyReplay(replay: string | null, expected?: GameOptions): ReplayResult {
  const contents = readReplay(replay);
  if (expected !== undefined) requireSetup(contents.setup, expected);
  const playback = new Playback(contents);
  const game = begin(playback.game);
  playback.advance(Infinity);
  if (expected && playback.tookGarbage) throw new Error('This replay has incoming garbage.');
  return { ...totalsOf(game), reason: game.reason, setup: contents.setup };
}
