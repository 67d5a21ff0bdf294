import type { ElementAction } from '../settings/key-map.js';
import type { Values } from '../settings/table.js';
import type { MashGuard } from './guard.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** What a device can ask of a game, and do to it. `at` is the time of the event. */
export interface Controls {
  readonly element: HTMLElement;
  /** The other game of two. */
  readonly opponent: HTMLElement | undefined;
  /** Its place among the people who play, in document order. Null for a lone person. */
  readonly seat: number | null;
  readonly values: Values;
  readonly status: Status;
  readonly isSeen: boolean;
  readonly hasDialog: boolean;
  readonly guard: MashGuard;
  /** Changes with each new piece. */
  readonly pieceId: unknown;
  /** Whether an action has a use just now. */
  uses(action: ElementAction): boolean;
  perform(action: ElementAction, at?: number): boolean;
  press(action: ElementAction, at?: number): void;
  release(action: ElementAction, at?: number): void;
  /** Whether a screen is up that the player can work. */
  readonly isAtRest: boolean;
  /** Whether the player can also start or resume from it. */
  readonly canGo: boolean;
  /** Starts or resumes, as the player's own wish. */
  go(): void;
  /** Moves focus to the name field, if the result has a score without a name. */
  askName(): boolean;
}

/** An element's stay in a document. `signal` aborts when it leaves. */
export interface Connection {
  window: Window & typeof globalThis;
  signal: AbortSignal;
  /** False in a test's DOM, where the game plays but is not styled, measured or animated. */
  hasLayout: boolean;
}
