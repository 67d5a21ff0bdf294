import type { GameEvents } from '../engine/events.js';
import { Queue } from '../engine/queue.js';
import type { Status } from '../input/controls.js';

/** Who is playing. */
export type Source = 'player' | 'bot' | 'replay';

type WithSource<Details> = { [Type in keyof Details]: Details[Type] & { source: Source } };

export type SessionEvents = GameEvents & { 'status-change': { status: Status; previous: Status } };

export type EventDetails = WithSource<SessionEvents> & {
  'config-error': { setting: string; value: unknown; message: string };
};

/** The element's own events, by name. */
export type TetrisGameEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

// One queue serves every game, so that two linked boards are both up to date before a page hears.
const queue = new Queue<[EventTarget, Event]>(([target, event]) => target.dispatchEvent(event));
let depth = 0;

/** Holds events back until the work is done. */
export function batch<Result>(work: () => Result): Result {
  depth++;
  try {
    return work();
  } finally {
    if (--depth === 0) queue.flush();
  }
}

export function emit(target: EventTarget, type: keyof EventDetails, detail: object): void {
  batch(() =>
    queue.add([target, new CustomEvent(type, { detail, bubbles: true, composed: true })]),
  );
}

export function reportProblem(target: EventTarget, problem: EventDetails['config-error']): void {
  console.warn(`<tetris-game> ${problem.message}`);
  emit(target, 'config-error', problem);
}
