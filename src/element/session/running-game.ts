import { MOVES } from '../../engine/actions.js';
import type { Move } from '../../engine/actions.js';
import type { Change, EndReason, Totals } from '../../engine/events.js';
import { handlingOf } from '../../engine/options/setup.js';
import type { Setup } from '../../engine/options/setup.js';
import type { PieceType } from '../../engine/pieces.js';
import { MAX_PREVIEWS } from '../../engine/play/dealing.js';
import { repeats } from '../../engine/play/held-keys.js';
import { begin, publish } from '../../engine/play/loop.js';
import { momentOf, writeSave } from '../../engine/records/save.js';
import { redo, undo } from '../../engine/records/undo.js';
import { dueLines, showsClock, totalsOf } from '../../engine/snapshot.js';
import { createState, listen } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import type { Stats } from '../../engine/stats.js';
import { MILLISECOND } from '../../engine/time.js';
import type { Micros } from '../../engine/time.js';
import type { OwnSetup } from '../settings/own-setup.js';
import type { Values } from '../settings/table.js';
import { beginningOf, newGameId } from './beginning.js';
import type { Beginning } from './beginning.js';
import type { Source } from './events.js';
import { InitialActions } from './initial-actions.js';
import { CLOCK_TICK, Countdown, nextTick, playerTimeline } from './timelines.js';
import type { Recording, Timeline } from './timelines.js';
import * as inputs from '../../engine/play/inputs.js';

/** A string from `save()`, with the `momentOf` its game. */
export interface Save {
  text: string;
  moment: string;
}

/** Plain values of one game. */
export interface Summary extends Totals {
  id: string;
  setup: Readonly<Setup>;
  source: Source;
  beginning: Beginning;
  /** Whether a person has steered or taken up the game. Others are neither stored nor ranked. */
  isTouched: boolean;
  reason: EndReason | null;
  time: Micros;
  stats: Readonly<Stats>;
  /** Whether the starting cells leave the steered piece no room. */
  isBlocked: boolean;
}

/** Who is to play a game, and whether its set-up is its own. */
export interface Deal {
  /** Plays the game in a person's place, if given. */
  driver?: (game: GameState) => Timeline;
  /** The set-up of its own that is part of its settings, if it has one. */
  ownSetup?: OwnSetup;
  /** Whether it is one of two linked boards. */
  isShared?: boolean;
}

/** Deals the first piece. What that changes is kept until the game is on screen. */
function begun(state: GameState): GameState {
  state.changes = [];
  return begin(state);
}

/** One game, with whoever plays it. Only the session holds one. */
export class RunningGame {
  readonly state: GameState;
  readonly source: Source;
  readonly #timeline: Timeline;
  readonly #initial = new InitialActions();
  /** Whether the panel has a figure that changes with time alone, in a mode that has no clock. */
  hasTickingFigure = false;
  #isTouched = false;
  #isSteering = false;
  #lockedByItselfAt = -Infinity;

  constructor(state: GameState, source: Source, timeline = playerTimeline(state)) {
    this.state = state;
    this.source = source;
    this.#timeline = timeline;
  }

  /** A game before its start. Of the coming pieces, only those that the page gave are known. */
  static preview(setup: Setup, { driver, ownSetup }: Deal = {}, isQueueKnown = true): RunningGame {
    const state = createState(setup);
    if (isQueueKnown) state.next = [...setup.queue.slice(0, MAX_PREVIEWS)] as PieceType[];
    if (ownSetup) state.id = newGameId(driver !== undefined, ownSetup);
    return new RunningGame(state, driver ? 'bot' : 'player');
  }

  static start(
    setup: Setup,
    { driver, ownSetup, isShared }: Deal,
    countsDown: boolean,
  ): RunningGame {
    const state = createState(setup);
    state.id = newGameId(driver !== undefined, ownSetup);
    // A bot on its own may play for ever, and keeps no replay.
    if (driver && !isShared) state.tape = null;
    const source = driver ? 'bot' : 'player';
    const timeline = (driver ?? playerTimeline)(state);
    return new RunningGame(
      begun(state),
      source,
      countsDown ? new Countdown(state, timeline) : timeline,
    );
  }

  static replay(recording: Recording): RunningGame {
    return new RunningGame(begun(recording.game), 'replay', recording);
  }

  get summary(): Summary {
    const { id, setup, reason, time, steered, stack } = this.state;
    return {
      ...totalsOf(this.state),
      ...{ id, setup, reason, time, source: this.source, isTouched: this.#isTouched },
      beginning: this.source === 'bot' ? 'bot' : beginningOf(id),
      stats: this.state.stats,
      isBlocked: steered !== null && !stack.fits(steered.shape, steered.x, steered.y),
    };
  }

  /** The countdown's number, or 0. */
  get beat(): number {
    return this.#countdown?.beat ?? 0;
  }

  get replay(): Recording | undefined {
    return this.source === 'replay' ? (this.#timeline as Recording) : undefined;
  }

  get wakeIn(): number {
    return Math.min(this.#timeline.wakeIn, this.hasTickingFigure ? nextTick(this.state) : Infinity);
  }

  save(): Save {
    return { text: writeSave(this.state), moment: momentOf(this.state) };
  }

  /** Reports its changes from now on, beginning with how its score and level differ from `old`. */
  takeOverFrom({ state: old }: RunningGame, listener: (change: Change) => void): void {
    const { state } = this;
    const opening = state.changes?.splice(0) ?? [];
    listen(state, (changes) => {
      for (const change of changes) {
        if (change.type === 'piece-lock') {
          this.#lockedByItselfAt = this.#isSteering ? -Infinity : state.time;
        }
        listener(change);
      }
      if (changes.some(({ type }) => type === 'piece-spawn')) this.#initial.actOn(state);
    });
    // A page that shows the score from `score-change` must hear that it is back at 0.
    state.reportedScore = old.score;
    state.reportedLevel = old.level;
    publish(state);
    opening.forEach(listener);
  }

  /** Returns whether a clock, the countdown or the meter of garbage now shows something else. */
  advance(ms: number): boolean {
    const [beat, tick, due] = [this.beat, this.#tick, dueLines(this.state)];
    if (ms > 0) this.#timeline.advance(ms);
    if (beat > 0 && this.beat === 0) this.#initial.actOn(this.state);
    return beat !== this.beat || tick !== this.#tick || due !== dueLines(this.state);
  }

  /** A person has asked for this game, by a load or a resume. */
  takeUp(): this {
    this.#isTouched = true;
    return this;
  }

  /** For `dropGuard` ms after a piece has locked by itself, a hard drop is taken for a late one. */
  perform(action: Move, dropGuard: number): boolean {
    this.takeUp();
    const isLate = this.state.time < this.#lockedByItselfAt + dropGuard * MILLISECOND;
    if (this.beat > 0 || (action === 'hardDrop' && isLate)) return false;
    return this.#steer(() => inputs.perform(this.state, action));
  }

  press(action: Move, dropGuard: number, actsInitially: boolean): void {
    const { state } = this.takeUp();
    if (actsInitially) this.#initial.keyDown(action);
    if (!repeats(action)) return void this.perform(action, dropGuard);
    if (action === 'softDrop' && state.handling.softDropFactor === 'instant') {
      inputs.setGuards(state, { ...state.guards, sinkDelay: dropGuard });
    }
    if (this.beat === 0) this.#steer(() => inputs.press(state, action));
    else this.#countdown?.keyDown(action);
  }

  release(action: Move): void {
    this.#countdown?.keyUp(action);
    this.#initial.keyUp(action);
    inputs.release(this.state, action);
  }

  releaseAll(): void {
    if (this.source === 'player') for (const action of MOVES) this.release(action);
  }

  undo(): void {
    // A key that came up on the result was never heard to.
    if (this.state.reason) for (const action of MOVES) this.#initial.keyUp(action);
    this.#lockedByItselfAt = -Infinity;
    undo(this.state);
  }

  redo(): boolean {
    return this.#steer(() => redo(this.state));
  }

  hasHandling(values: Values): boolean {
    const { handling, guards } = this.state;
    return (
      guards.dasCut === values.dasCut &&
      JSON.stringify(handling) === JSON.stringify(handlingOf(values))
    );
  }

  setHandling(values: Values): void {
    inputs.setHandling(this.state, handlingOf(values));
    inputs.setGuards(this.state, { ...this.state.guards, dasCut: values.dasCut });
  }

  #steer<Result>(work: () => Result): Result {
    this.#isSteering = true;
    const result = work();
    this.#isSteering = false;
    return result;
  }

  get #tick(): number {
    return this.replay || this.hasTickingFigure || showsClock(this.state)
      ? Math.floor(this.state.elapsed / CLOCK_TICK)
      : 0;
  }

  get #countdown(): Countdown | undefined {
    return this.#timeline instanceof Countdown ? this.#timeline : undefined;
  }
}
