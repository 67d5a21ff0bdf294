import type { Move } from '../../engine/actions.js';
import type { Change } from '../../engine/events.js';
import { handlingOf, resolveSetup } from '../../engine/options/setup.js';
import type { Setup } from '../../engine/options/setup.js';
import * as inputs from '../../engine/play/inputs.js';
import { publish, runUntil } from '../../engine/play/loop.js';
import { reportMove } from '../../engine/play/progress.js';
import { canUndo } from '../../engine/records/undo.js';
import { listen } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import { MILLISECOND } from '../../engine/time.js';
import type { Micros } from '../../engine/time.js';
import type { Status } from '../../input/controls.js';
import type { Values } from '../../settings/table.js';
import type { PauseReason } from '../../view/model.js';
import { Clock } from './clock.js';
import type { Timers } from './clock.js';
import { batch } from './events.js';
import type { SessionChange, Source } from './events.js';
import { Offers } from './offers.js';
import type { Surroundings } from './offers.js';
import type { Plan } from './plan.js';
import { Round } from './round.js';
import { ownScreen, statusOf, transition, unfinishedRound } from './screen.js';
import type { Happening, Screen, Transition } from './screen.js';

/** How far apart the clocks of two games that started together may have drifted. */
const CLOCK_SKEW = 100 * MILLISECOND;

export interface SessionObserver {
  /** Called first, before the changes that a new screen brings. */
  screenChanged?(step: Transition, happening: Happening): void;
  /** Hears each change before the page does. */
  heard?(change: SessionChange, round: Round): void;
  /** The game has come to rest after an input or a wake-up. */
  settled?(): void;
}

/** The one writer of what is on screen. It runs that game in real time, and tells its observers. */
export class Session {
  #screen: Screen = { kind: 'preview', round: Round.preview(resolveSetup({}), 'player') };
  readonly #offers: Offers;
  readonly #clock = new Clock(() => this.#wake());
  readonly #observers: SessionObserver[] = [];

  constructor(surroundings: Surroundings) {
    this.#offers = new Offers(surroundings);
  }

  get screen(): Screen {
    return this.#screen;
  }

  /** The screen as it will be once the latest settings apply. Reading it changes nothing. */
  get upcoming(): Screen {
    const changes = this.#offers.peek(this.#screen);
    return changes.reduce((screen, change) => transition(screen, change).screen, this.#screen);
  }

  get plan(): Plan {
    return this.#offers.plan;
  }

  get status(): Status {
    return statusOf(this.#screen);
  }

  get game(): GameState {
    return this.#screen.round.game;
  }

  get source(): Source {
    return this.#screen.round.source;
  }

  get inProgress(): boolean {
    return this.status === 'playing' || this.status === 'paused';
  }

  /** Whether a person is in the middle of a game, on screen or under a replay. */
  get isBusy(): boolean {
    const { kind, round } = ownScreen(this.#screen);
    return kind === 'live' && round.source === 'player';
  }

  /** Whether the page has taken pausing away, so that the game keeps real time whatever happens. */
  get runsOn(): boolean {
    return this.source === 'player' && this.plan.values.without.includes('pause');
  }

  observe(observer: SessionObserver): void {
    this.#observers.push(observer);
  }

  useTimers(timers: Timers | undefined): void {
    this.#clock.use(timers);
    this.#settle();
  }

  settingsChanged(): void {
    this.#offers.invalidate();
  }

  /** Returns whether any settings were waiting. Each command below does this first. */
  applySettings(): boolean {
    if (!this.#offers.isStale) return false;
    batch(() => {
      for (const change of this.#offers.take(this.#screen)) this.#apply(change);
      this.#applyHandling();
    });
    return true;
  }

  start(seed: string, countsDown: boolean): void {
    this.#command(() => {
      const old = this.#screen.round;
      const round = this.#offers.start(seed, countsDown);
      // A direction that stays down through a quick restart is charged too.
      const shifts = countsDown && this.#isSteerable ? old.game.shifts : [];
      this.#apply({ type: 'start', round });
      this.#applyHandling();
      for (const { direction } of shifts) this.press(direction < 0 ? 'left' : 'right');
    });
  }

  load(game: GameState): void {
    const round = new Round(game, 'player');
    round.touched = true;
    this.#command(() => this.#apply({ type: 'load', round }));
  }

  /** Starts a game that the settings do not describe. */
  startWith(setup: Setup): void {
    const round = Round.start(setup, false);
    round.hasOwnSetup = true;
    this.#command(() => {
      this.#apply({ type: 'start', round });
      this.#applyHandling();
    });
  }

  watch(round: Round, replay: string): void {
    this.#command(() => this.#apply({ type: 'watch', round, replay, status: 'playing' }));
  }

  seek(ms: number): void {
    this.#command(() => {
      const seeker = this.#screen.round.replayPilot?.seeker;
      if (!seeker) return;
      seeker.seek(ms);
      this.#clock.restart();
      this.#apply({ type: 'seek' });
      this.#run(() => undefined);
    });
  }

  /** Returns whether there was a lock to undo. From a result, the game goes on. */
  undo(): boolean {
    return this.#command(() => {
      const { kind, round } = this.#screen;
      const isOwn = this.#isSteerable || (kind === 'result' && round.source === 'player');
      if (!isOwn || !canUndo(round.game)) return false;
      this.#apply({ type: 'undo' });
      this.#run(() => round.undo());
      return true;
    });
  }

  /** Leaves a replay for the screen that it covered. */
  back(): void {
    this.#command(() => this.#apply({ type: 'back' }));
  }

  changeReplaySpeed(): void {
    this.#run(({ replayPilot }) => replayPilot?.nextSpeed());
  }

  pause(at?: number, reason?: PauseReason): void {
    this.#command(() =>
      this.#play((round) => {
        round.releaseAll();
        round.pauseReason = reason;
        this.#apply({ type: 'pause' });
      }, at),
    );
  }

  resume(): void {
    this.#command(() => {
      if (this.#screen.kind === 'restored') this.#screen.round.touched = true;
      this.#apply({ type: 'resume' });
      this.#applyHandling();
    });
  }

  /** Ends the game or the replay that is on screen. */
  stop(reason: inputs.OutsideReason): void {
    this.#command(() => {
      if (this.#screen.kind === 'restored') this.#screen.round.touched = true;
      if (!this.inProgress) return;
      const { round } = this.#screen;
      this.#run(({ game }) => inputs.end(game, reason));
      if (round.replayPilot && round === this.#screen.round) this.#endReplay();
    });
  }

  /** Ends a match that the other side left at `time`, unless this side loses at that moment too. */
  endMatch(reason: inputs.OutsideReason, time: Micros): void {
    this.#withUnfinished((game) => {
      if (time - game.time < CLOCK_SKEW) runUntil(game, time);
      inputs.end(game, reason);
    });
  }

  addGarbage(lines: number): void {
    this.#withUnfinished((game) => inputs.addGarbage(game, lines));
  }

  perform(action: Move, at?: number): boolean {
    return this.#steer((round) => round.perform(action, this.#guardsAt(at)), at) ?? false;
  }

  press(action: Move, at?: number): void {
    this.#steer((round) => round.press(action, this.#guardsAt(at)), at);
  }

  release(action: Move, at?: number): void {
    this.#steer((round) => round.release(action), at);
  }

  releaseAll(): void {
    this.#play((round) => round.releaseAll());
  }

  /** Brings the game up to this moment. */
  catchUp(): void {
    this.#play(() => undefined);
  }

  get #isSteerable(): boolean {
    return this.status === 'playing' && this.source === 'player';
  }

  /** Only a device gives the time of its input, and only a device is guarded. */
  #guardsAt(at: number | undefined): Values | undefined {
    return at === undefined ? undefined : this.plan.values;
  }

  #command<Result>(work: () => Result): Result {
    return batch(() => {
      this.applySettings();
      return work();
    });
  }

  #steer<Result>(work: (round: Round) => Result, at?: number): Result | undefined {
    return this.#command(() => (this.#isSteerable ? this.#run(work, at) : undefined));
  }

  #withUnfinished(work: (game: GameState) => void): void {
    this.#command(() => {
      const round = unfinishedRound(this.#screen);
      if (round) this.#run(() => work(round.game));
    });
  }

  #play(work: (round: Round) => void, at?: number): void {
    if (this.status === 'playing') this.#run(work, at);
  }

  /** Lets time pass up to `at`, does the work, and sleeps until the game is next due. */
  #run<Result>(work: (round: Round) => Result, at?: number): Result {
    return batch(() => {
      const { round } = this.#screen;
      if (this.status === 'playing') this.#clock.sync(round.pilot, !this.runsOn, at);
      const result = work(round);
      reportMove(round.game);
      if (round.replayPilot?.done && this.status === 'playing') this.#endReplay();
      this.#settle();
      return result;
    });
  }

  /** A paused game is left as it is, so that it still equals its stored copy. */
  #applyHandling(): void {
    if (!this.#isSteerable) return;
    const { values } = this.plan;
    const { handling, guards } = this.game;
    // Catching up for nothing would put the first inputs of a game a moment after its start.
    if (
      guards.dasCut === values.dasCut &&
      JSON.stringify(handling) === JSON.stringify(handlingOf(values))
    ) {
      return;
    }
    this.#run(({ game }) => {
      inputs.setHandling(game, handlingOf(values));
      inputs.setGuards(game, { ...game.guards, dasCut: values.dasCut });
    });
  }

  /** With only a start screen under it, the replay's own result is the better thing to show. */
  #endReplay(): void {
    this.#apply({ type: 'replay-end' });
    if (ownScreen(this.#screen).kind !== 'preview') this.#apply({ type: 'back' });
  }

  #apply(happening: Happening): void {
    const before = this.#screen;
    const step = transition(before, happening);
    if (step.screen === before) return;
    const { round } = (this.#screen = step.screen);
    const [previous, status] = [statusOf(before), this.status];
    const isOtherRound = round !== before.round;
    if (isOtherRound || status !== previous) this.#clock.restart();
    for (const observer of this.#observers) observer.screenChanged?.(step, happening);

    // Each start and load is announced, even where the status stays the same.
    if (status !== previous || (isOtherRound && this.inProgress)) {
      this.#tell({ type: 'status-change', detail: { status, previous } }, round);
    }
    if (isOtherRound && step.screen.kind === 'live' && status === 'playing') {
      const setup = JSON.parse(JSON.stringify(round.game.setup)) as Setup;
      this.#tell({ type: 'game-start', detail: { setup } }, round);
    }
    if (isOtherRound) this.#turnTo(round, before.round.game);
    this.#settle();
  }

  #turnTo(round: Round, old: GameState): void {
    const { game } = round;
    const opening = game.changes?.splice(0) ?? [];
    listen(game, (changes) => changes.forEach((change) => this.#hear(change, round)));
    // To a page that mirrors them, another game's score and level are changes like any other.
    game.reportedScore = old.score;
    game.reportedLevel = old.level;
    publish(game);
    for (const change of opening) this.#hear(change, round);
    if (this.status === 'paused') round.releaseAll();
  }

  #hear(change: Change, round: Round): void {
    if (change.type === 'piece-lock') round.noteLock();
    if (change.type === 'game-over' && round.source !== 'replay') {
      this.#apply({ type: 'end', replay: change.detail.replay });
    }
    this.#tell(change, round);
  }

  #tell(change: SessionChange, round: Round): void {
    for (const observer of this.#observers) observer.heard?.(change, round);
  }

  #wake(): void {
    this.#screen.round.replayPilot?.prepare();
    this.#run(() => undefined);
  }

  #settle(): void {
    const { pilot, replayPilot } = this.#screen.round;
    const isPreparing = replayPilot?.seeker.isPrepared === false;
    this.#clock.sleep(isPreparing ? 0 : this.status === 'playing' ? pilot.wakeIn : Infinity);
    for (const observer of this.#observers) observer.settled?.();
  }
}
