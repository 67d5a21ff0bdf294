import type { Change, GameEvents, Tagged } from '../../engine/events.js';
import type { Problem } from '../../engine/options/resolve.js';
import type { Setup } from '../../engine/options/setup.js';
import type { SettingProperties } from '../settings/properties.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** Who is playing. */
export type Source = 'player' | 'bot' | 'replay';

type WithSource<Details> = { [Type in keyof Details]: Details[Type] & { source: Source } };

export type SessionEvents = GameEvents & {
  'status-change': { status: Status; previous: Status };
  'game-start': { setup: Setup };
};

/**
 * A `tick` says that a clock, a countdown or a replay's bar has something new to show. A `jump`
 * says that an undo, a redo or a seek has put the game at another time.
 */
export type SessionChange =
  | Change
  | Tagged<SessionEvents>
  | { type: 'tick' }
  | { type: 'jump'; by: 'undo' | 'redo' | 'seek' };

/** Events that say nothing of who is playing. Features add their own. */
export interface OtherEvents {
  'config-error': Problem;
  'settings-change': { settings: (keyof SettingProperties)[] };
}

type EventDetails = WithSource<SessionEvents> & OtherEvents;

/** The element's own events, by name. */
export type TetrisGameEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };
