import type { KeyPress } from '../../kit/texts/keys.js';
import type { Company } from '../session/company.js';
import type { Status } from '../session/events.js';
import type { InputOrigin } from '../session/origin.js';
import type { ElementAction } from '../settings/key-map.js';
import type { Values } from '../settings/table.js';
import type { Cooldown } from './cooldown.js';

/** What a device can ask of a game, and do to it. */
export interface Controls {
  readonly element: HTMLElement;
  readonly company: Company;
  readonly values: Values;
  readonly status: Status;
  readonly isSelfPlaying: boolean;
  readonly isSeen: boolean;
  readonly waitsForPlayer: boolean;
  readonly hasDialog: boolean;
  readonly cooldown: Cooldown;
  /** Changes with each new piece, and is null between two. */
  readonly pieceNumber: number | null;
  /** Whether an action has a use just now. */
  uses(action: ElementAction): boolean;
  perform(action: ElementAction, origin: InputOrigin): boolean;
  press(action: ElementAction, origin: InputOrigin): void;
  release(action: ElementAction, origin: InputOrigin): void;
  /** Whether a screen is up that the player can work. */
  readonly isAtRest: boolean;
  /** Whether the page lets the player begin a game just now. */
  readonly mayStart: boolean;
  /** Whether the player can also start or resume from it. */
  readonly canGo: boolean;
  /** Starts or resumes, as the player's own wish. It pauses a replay that is playing. */
  go(origin: InputOrigin): void;
  /** Offers a press that steers nothing to the features. Returns whether one has taken it. */
  offerKey(press: KeyPress): boolean;
  /** What the player last steered with. */
  readonly lastDevice: InputOrigin['from'] | undefined;
}
