import type { Action } from '../engine/actions.js';
import type { Change, Tagged } from '../engine/events.js';
import { resolveSetup } from '../engine/options/setup.js';
import type { Handling } from '../engine/options/setup.js';
import { HELD_ACTIONS, repeats } from '../engine/play/held-keys.js';
import * as inputs from '../engine/play/inputs.js';
import { begin, publish } from '../engine/play/loop.js';
import type { Playback } from '../engine/records/playback.js';
import { createState, listen } from '../engine/state.js';
import type { GameState } from '../engine/state.js';
import type { Connection, Status } from '../input/controls.js';
import { Clock } from './clock.js';
import type { Pilot } from './clock.js';
import { batch, emit } from './events.js';
import type { SessionEvents, Source } from './events.js';
import { Countdown, playerPilot, replayPilot } from './pilots.js';

export type SessionChange = Change | Tagged<SessionEvents>;

export interface SessionObserver {
  /** Hears each change before the page does. */
  hear(change: SessionChange): void;
  /** Called once the game has come to rest after an input or a wake-up. */
  settled(): void;
}

/** The game in progress: its status, its clock, and the events that tell the page of it. */
export class Session {
  game = createState(resolveSetup({}));
  status: Status = 'ready';
  source: Source = 'player';
  /** Whether a person has steered this game, in this element. */
  touched = false;
  replaySpeed = 1;
  readonly clock = new Clock(() => this.#play(() => undefined));
  readonly #target: EventTarget;
  readonly #observer: SessionObserver;
  #pilot = playerPilot(this.game);
  #countdown: Countdown | undefined;
  #playback: Playback | undefined;

  constructor(target: EventTarget, observer: SessionObserver) {
    this.#target = target;
    this.#observer = observer;
  }

  get inProgress(): boolean {
    return this.status === 'playing' || this.status === 'paused';
  }

  /** The countdown's number, or 0. */
  get beat(): number {
    return this.#countdown?.beat ?? 0;
  }

  connect(connection: Connection): void {
    this.clock.connect(connection);
    this.#settle();
  }

  /** Shows a game that has not begun. */
  prepare(game: GameState, source: Source): void {
    this.#replace(game, 'ready', source, playerPilot(game));
  }

  /** Without a `bot`, a person plays. */
  start(game: GameState, bot: Pilot | undefined, countsDown: boolean): void {
    const pilot = bot ?? playerPilot(game);
    this.#replace(
      game,
      'playing',
      bot ? 'bot' : 'player',
      countsDown ? new Countdown(game, pilot) : pilot,
    );
  }

  load(game: GameState): void {
    this.#replace(game, 'paused', 'player', playerPilot(game));
  }

  watch(playback: Playback): void {
    this.replaySpeed = 1;
    this.#replace(
      playback.game,
      'playing',
      'replay',
      replayPilot(playback, () => this.replaySpeed),
      playback,
    );
  }

  pause(at?: number): void {
    this.#play(() => {
      this.#letGo();
      if (this.status === 'playing') this.#setStatus('paused');
    }, at);
  }

  resume(): void {
    if (this.status !== 'paused') return;
    batch(() => {
      this.clock.restart();
      this.#setStatus('playing');
      this.#settle();
    });
  }

  end(reason: inputs.OutsideReason): void {
    this.#whileInProgress(() => inputs.end(this.game, reason));
  }

  perform(action: Action, at?: number): boolean {
    return this.#steer(() => this.beat === 0 && inputs.perform(this.game, action), at) ?? false;
  }

  press(action: Action, at?: number): void {
    this.#steer(() => {
      if (this.beat === 0) inputs.press(this.game, action);
      else if (repeats(action)) this.#countdown?.held.add(action);
    }, at);
  }

  release(action: Action, at?: number): void {
    if (this.source !== 'player') return;
    this.#play(() => {
      this.#countdown?.held.delete(action);
      inputs.release(this.game, action);
    }, at);
  }

  addGarbage(lines: number): void {
    if (this.source !== 'replay') this.#whileInProgress(() => inputs.addGarbage(this.game, lines));
  }

  setHandling(handling: Handling): void {
    if (this.source === 'player') {
      this.#whileInProgress(() => inputs.setHandling(this.game, handling));
    }
  }

  /** Brings the game up to this moment. */
  catchUp(): void {
    this.#play(() => undefined);
  }

  #steer<Result>(work: () => Result, at?: number): Result | undefined {
    if (this.source !== 'player' || this.status !== 'playing') return undefined;
    this.touched = true;
    return this.#play(work, at);
  }

  #play<Result>(work: () => Result, at?: number): Result | undefined {
    return this.status === 'playing' ? this.#whileInProgress(work, at) : undefined;
  }

  #whileInProgress<Result>(work: () => Result, at?: number): Result | undefined {
    return batch(() => {
      if (!this.inProgress) return undefined;
      if (this.status === 'playing') this.clock.sync(this.#pilot, at);
      const result = work();
      // The replay of an unfinished game just runs out.
      if (this.#playback?.done && this.inProgress) this.#setStatus('over');
      this.#settle();
      return result;
    });
  }

  #letGo(): void {
    this.#countdown?.held.clear();
    if (this.source === 'player') {
      for (const action of HELD_ACTIONS) inputs.release(this.game, action);
    }
  }

  #replace(
    game: GameState,
    status: Status,
    source: Source,
    pilot: Pilot,
    playback?: Playback,
  ): void {
    batch(() => {
      const old = this.game;
      old.listener = null;
      this.game = game;
      this.source = source;
      this.touched = false;
      this.#pilot = pilot;
      this.#playback = playback;
      this.#countdown = pilot instanceof Countdown ? pilot : undefined;
      this.clock.restart();
      if (status !== 'ready' || this.status !== 'ready') this.#setStatus(status);
      // To a page that mirrors them, a new game's score and level are changes like any other.
      listen(game, (changes) => changes.forEach((change) => this.#tell(change)));
      game.reportedScore = old.score;
      game.reportedLevel = old.level;
      publish(game);
      if (status === 'playing') begin(game);
      else this.#letGo();
      this.#settle();
    });
  }

  #setStatus(status: Status): void {
    const previous = this.status;
    this.status = status;
    this.#tell({ type: 'status-change', detail: { status, previous } });
  }

  #tell(change: SessionChange): void {
    if (change.type === 'game-over') this.#setStatus('over');
    if (change.type !== 'action' && !(change.type === 'game-over' && this.source === 'replay')) {
      emit(this.#target, change.type, { ...change.detail, source: this.source });
    }
    this.#observer.hear(change);
  }

  #settle(): void {
    this.clock.sleep(this.status === 'playing' ? this.#pilot.wakeIn : Infinity);
    this.#observer.settled();
  }
}
