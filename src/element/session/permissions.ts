import type { Action } from '../../engine/actions.js';
import { isQuestion, restartsAnyTime } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import type { Withheld } from '../settings/without.js';
import type { Company } from './company.js';
import type { Shown } from './shown.js';

// What a player may do just now.

export interface Situation {
  shown: Shown;
  /** What the page has taken away. */
  without: readonly Withheld[];
  company: Company;
  isDecoration: boolean;
  isDisabled: boolean;
  isSpoken: boolean;
  /** Whether the game hears keys from anywhere on the page. */
  hearsPage: boolean;
  /** Whether the rules and the state of the game on screen allow an action. */
  allows(action: Action): boolean;
}

export const mayStart = ({ without, shown }: Situation): boolean =>
  !without.includes('start') && !(shown.hasBegun && without.includes('restart'));

export const isWatching = ({ shown }: Situation): boolean =>
  shown.source === 'replay' && shown.inProgress;

/** Whether a screen is up that the player can work. One who is out waits for the others to finish. */
export function isAtRest({
  shown: { status },
  company,
  isDecoration,
  isDisabled,
}: Situation): boolean {
  if (isDecoration || isDisabled || status === 'playing') return false;
  return status === 'paused' || !(company.hasPerson && company.inProgress);
}

/** Whether Enter would start, resume, or pause a replay. */
export function canGo(now: Situation): boolean {
  if (now.isDisabled) return false;
  return isWatching(now) || (isAtRest(now) && (now.shown.status === 'paused' || mayStart(now)));
}

function mayRestart(now: Situation): boolean {
  const { source, inProgress, hasUnfinished, setup } = now.shown;
  // Nobody means to give up a game that they cannot see.
  if (!mayStart(now) || (source === 'replay' && hasUnfinished)) return false;
  // Nor may one who is out, and perhaps typing a name, end another's game.
  if (now.company.seat !== null && inProgress !== now.company.inProgress) return false;
  return inProgress || restartsAnyTime(setup.mode);
}

/** Whether a key or button for an action has a use. */
export function mayUse(now: Situation, action: ElementAction): boolean {
  const { source, inProgress, status } = now.shown;
  if (now.isDisabled) return false;
  if (source === 'bot' && (now.isDecoration || now.hearsPage)) return false;
  if (isQuestion(action)) return now.isSpoken;
  if (action === 'pause') {
    return inProgress && !(source === 'player' && now.without.includes('pause'));
  }
  if (action === 'restart') return mayRestart(now);
  if (source === 'replay') return status === 'paused' && (action === 'left' || action === 'right');
  // The other board has heard of this one's end, and would not hear that it was taken back.
  if (status === 'over' && now.company.games.length > 0) return false;
  const isTime = action === 'undo' ? status !== 'paused' : status === 'playing';
  return isTime && source === 'player' && now.allows(action);
}
