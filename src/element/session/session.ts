import type { Action, Move } from '../../engine/actions.js';
import type { Change } from '../../engine/events.js';
import { copyOfSetup, resolveSetup } from '../../engine/options/setup.js';
import type { Setup } from '../../engine/options/setup.js';
import { gamePictureOf, wellPictureOf } from '../../engine/picture.js';
import type { WellPicture } from '../../engine/picture.js';
import { runUntil } from '../../engine/play/loop.js';
import { reportMove } from '../../engine/play/progress.js';
import { allows } from '../../engine/play/steering.js';
import { readSave } from '../../engine/records/save.js';
import { canRedo, canUndo } from '../../engine/records/undo.js';
import { snapshotOf } from '../../engine/snapshot.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { GameState } from '../../engine/state.js';
import { MILLISECOND, NEVER } from '../../engine/time.js';
import type { Micros } from '../../engine/time.js';
import { batch } from '../../kit/tag/batch.js';
import type { OwnSetup } from '../settings/own-setup.js';
import type { Values } from '../settings/table.js';
import { Clock } from './clock.js';
import type { Timers } from './clock.js';
import type { SessionChange, Source, Status } from './events.js';
import { contradiction } from './next-game.js';
import type { NextGame } from './next-game.js';
import type { ScreenChange, SessionObserver } from './observer.js';
import { PAGE } from './origin.js';
import type { InputOrigin } from './origin.js';
import { PendingSettings } from './pending-settings.js';
import type { Surroundings } from './pending-settings.js';
import type { PlayPicture } from './play-picture.js';
import { RunningGame } from './running-game.js';
import type { Save, Summary } from './running-game.js';
import { ownScreen, statusOf, transition, unfinishedGame } from './screen.js';
import type { Happening, PauseReason, Screen, Transition } from './screen.js';
import { setupKey } from './setup-key.js';
import { shownOf } from './shown.js';
import type { Shown } from './shown.js';
import type { Recording } from './timelines.js';
import * as inputs from '../../engine/play/inputs.js';

/** How far apart the clocks of two games that started together may have drifted. */
const CLOCK_SKEW = 100 * MILLISECOND;

const identityOf = ({ id, setup }: GameState): string => `${id} ${setupKey(setup)}`;

function changeOf(
  before: Screen,
  { screen, givenUp }: Transition,
  cause: Happening['type'],
): ScreenChange {
  const isOtherGame = ownScreen(screen).game !== ownScreen(before).game;
  const old = isOtherGame ? unfinishedGame(before) : undefined;
  const left = old && {
    isGivenUp: old === givenUp,
    isTouched: old.summary.isTouched,
    save: (): Save => old.save(),
  };
  return { cause, isOtherGame, left };
}

/**
 * The one writer of what is on screen. It runs that game in real time, and tells its observers.
 * Others get commands and plain values from it, and never the game itself.
 */
export class Session {
  #screen: Screen = { kind: 'preview', game: RunningGame.preview(resolveSetup({})) };
  #shown = shownOf(this.#screen);
  #piecesSteered = 0;
  readonly #surroundings: Surroundings;
  readonly #settings: PendingSettings;
  readonly #clock = new Clock(() => this.#wake());
  /** The games that the page has saved. It may load them, whatever it has fixed since. */
  readonly #savedByPage = new Set<string>();
  readonly #observers = new Set<SessionObserver>();

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#settings = new PendingSettings(surroundings);
  }

  get shown(): Shown {
    return this.#shown;
  }

  get status(): Status {
    return this.#shown.status;
  }

  get source(): Source {
    return this.#shown.source;
  }

  /** The settings that the screen follows. Newer ones may be waiting. */
  get nextGame(): NextGame {
    return this.#settings.applied;
  }

  /** Whether the page has taken pausing away, so that the game keeps real time whatever happens. */
  get runsOn(): boolean {
    return this.source === 'player' && this.nextGame.values.without.includes('pause');
  }

  /** Whether nothing falls and no clock runs out, so that the game can be left as it is. */
  get waitsForPlayer(): boolean {
    const { mode, timeLimit } = this.#screen.game.state;
    return this.source === 'player' && mode.waits && timeLimit === NEVER;
  }

  /** Whether the settings hand each game to a bot. */
  get isSelfPlaying(): boolean {
    return this.nextGame.driver !== undefined;
  }

  /** A bare, self-playing game has nothing to operate or to announce. */
  get isDecoration(): boolean {
    return this.isSelfPlaying && this.nextGame.values.bare;
  }

  /** The element's own game, also while a replay covers it. */
  get ownGame(): Summary {
    return ownScreen(this.#screen).game.summary;
  }

  /** The settings that would begin the element's own game again. */
  get ownValues(): Values {
    return this.#settings.under(this.#shown.ownSetup).values;
  }

  /** Changes with each new piece, and is null between two. */
  get pieceNumber(): number | null {
    return this.#screen.game.state.steered && this.#piecesSteered;
  }

  get well(): WellPicture {
    return wellPictureOf(this.#screen.game.state);
  }

  get picture(): PlayPicture {
    const { state, beat, replay } = this.#screen.game;
    const playback = replay && {
      length: replay.length,
      speed: replay.speed,
      isDone: replay.done,
      position: (): Setup => replay.position(),
    };
    return { game: gamePictureOf(state), beat, playback };
  }

  /** The game on screen, as it will be once the latest settings apply. */
  get upcoming(): { status: Status; score: number; level: number; lines: number } {
    const screen = this.#upcomingScreen;
    const { score, level, lines } = screen.game.state;
    return { status: statusOf(screen), score, level, lines };
  }

  upcomingSnapshot(): Snapshot {
    return snapshotOf(this.#upcomingScreen.game.state);
  }

  saveForPage(): string | null {
    this.catchUp();
    const game = unfinishedGame(this.#upcomingScreen);
    if (game) this.#savedByPage.add(identityOf(game.state));
    return game?.save().text ?? null;
  }

  save(): Save | undefined {
    return unfinishedGame(this.#screen)?.save();
  }

  /** Whether the rules and the state of the game on screen allow an action. */
  allows(action: Action): boolean {
    const { state } = this.#screen.game;
    if (action === 'redo') return canRedo(state);
    return action === 'undo' ? canUndo(state) : allows(state.rules, action);
  }

  /** Returns a function that ends the observing. */
  observe(observer: SessionObserver): () => void {
    this.#observers.add(observer);
    return () => void this.#observers.delete(observer);
  }

  useTimers(timers: Timers | undefined): void {
    this.catchUp();
    this.#clock.use(timers);
    this.#settle();
  }

  /** `isLayout` has a start screen made afresh, since the element's size or page may be new. */
  settingsChanged(isLayout = false): void {
    this.#settings.noteChange(isLayout);
  }

  /** Returns whether any settings were waiting. Each command below does this first. */
  applySettings(): boolean {
    if (!this.#settings.hasChanges) return false;
    batch(() => {
      for (const observer of this.#observers) observer.settingsWillApply?.();
      for (const change of this.#settings.take(this.#screen)) this.#apply(change);
      this.#applyHandling();
      this.#sleep();
    });
    return true;
  }

  start(seed: string, countsDown: boolean, ownSetup?: OwnSetup): void {
    this.#command(() => {
      // A direction that stays down through a quick restart is charged too.
      const shifts = countsDown && this.#isSteerable ? this.#screen.game.state.shifts : [];
      const game = this.#settings.startGame(seed, countsDown, this.#settings.under(ownSetup));
      this.#apply({ type: 'start', game });
      this.#applyHandling();
      for (const { direction } of shifts) this.press(direction < 0 ? 'left' : 'right', PAGE);
    });
  }

  /** Throws if the save cannot be used, before anything has changed. */
  load(saved: string): void {
    const state = readSave(saved);
    if (state.reason) throw new Error('This save is of a finished game.');
    const fault = contradiction(state, this.#surroundings.nextGame());
    if (fault && !this.#savedByPage.has(identityOf(state))) throw new Error(fault);
    this.#command(() =>
      this.#apply({ type: 'load', game: new RunningGame(state, 'player').takeUp() }),
    );
  }

  watch(recording: Recording): void {
    const game = RunningGame.replay(recording);
    this.#command(() =>
      this.#apply({ type: 'watch', game, replay: recording.text, status: 'playing' }),
    );
  }

  seek(ms: number): void {
    this.#command(() => {
      const { replay } = this.#screen.game;
      if (!replay) return;
      replay.seek(ms);
      this.#clock.restart();
      this.#apply({ type: 'seek' });
      this.#run(() => this.#tell({ type: 'jump', by: 'seek' }, 'replay'));
    });
  }

  /** Pauses a replay, at the turn of the next or the previous piece. */
  step(direction: 1 | -1): void {
    batch(() => {
      this.pause();
      this.seek(this.#screen.game.replay?.turnBeside(direction) ?? 0);
    });
  }

  /** Pauses a replay, or plays it. From its end it plays again. */
  toggleReplay(): void {
    if (this.status === 'playing') return this.pause();
    if (this.#screen.game.replay?.done) this.seek(0);
    this.resume();
  }

  changeReplaySpeed(): void {
    this.#run(({ replay }) => replay?.nextSpeed());
    this.#tell({ type: 'tick' }, 'replay');
  }

  /** Leaves a replay for the screen that it covered. */
  back(): void {
    this.#command(() => this.#apply({ type: 'back' }));
  }

  /** Returns whether there was a lock to undo. From a result, the game goes on. */
  undo(): boolean {
    return this.#command(() => {
      const isOwn =
        this.#isSteerable || (this.#screen.kind === 'result' && this.source === 'player');
      if (!isOwn || !this.allows('undo')) return false;
      this.#apply({ type: 'undo' });
      this.#run((game) => {
        game.undo();
        this.#tell({ type: 'jump', by: 'undo' }, 'player');
      });
      return true;
    });
  }

  /** Returns whether there was a piece to play again. */
  redo(): boolean {
    return this.#command(() => {
      if (!this.#isSteerable || !this.allows('redo')) return false;
      this.#tell({ type: 'jump', by: 'redo' }, 'player');
      return this.#run((game) => game.redo());
    });
  }

  pause(at?: number, reason?: PauseReason): void {
    this.#command(() =>
      this.#play((game) => {
        game.releaseAll();
        this.#apply({ type: 'pause', reason });
      }, at),
    );
  }

  resume(): void {
    this.#command(() => {
      if (this.#screen.kind === 'restored') this.#screen.game.takeUp();
      this.#apply({ type: 'resume' });
      this.#applyHandling();
    });
  }

  /** Ends the game or the replay that is on screen. */
  stop(reason: inputs.OutsideReason): void {
    this.#command(() => {
      const { kind, game } = this.#screen;
      if (kind === 'restored') game.takeUp();
      if (!this.#shown.inProgress) return;
      this.#run(() => inputs.end(game.state, reason));
      if (game.replay && game === this.#screen.game) this.#endReplay();
    });
  }

  /** Ends a match that the other side left at `time`, unless this side loses at that moment too. */
  endMatch(reason: inputs.OutsideReason, time: Micros): void {
    this.#withUnfinished((state) => {
      if (time - state.time < CLOCK_SKEW) runUntil(state, time);
      inputs.end(state, reason);
    });
  }

  addGarbage(lines: number): void {
    this.#withUnfinished((state) => inputs.addGarbage(state, lines));
  }

  perform(action: Move, origin: InputOrigin): boolean {
    return this.#steer((game, dropGuard) => game.perform(action, dropGuard), origin) ?? false;
  }

  press(action: Move, origin: InputOrigin): void {
    this.#steer(
      (game, dropGuard) => game.press(action, dropGuard, this.nextGame.values.initialActions),
      origin,
    );
  }

  release(action: Move, origin: InputOrigin): void {
    this.#steer((game) => game.release(action), origin);
  }

  releaseAll(): void {
    this.#play((game) => game.releaseAll());
  }

  /** Brings the game up to this moment. */
  catchUp(): void {
    this.#play(() => undefined);
  }

  get #upcomingScreen(): Screen {
    const changes = this.#settings.peek(this.#screen);
    return changes.reduce((screen, change) => transition(screen, change).screen, this.#screen);
  }

  get #isSteerable(): boolean {
    return this.status === 'playing' && this.source === 'player';
  }

  #command<Result>(work: () => Result): Result {
    return batch(() => {
      this.applySettings();
      return work();
    });
  }

  /** The drop guard is for a person's slips, so the page's own calls have none. */
  #steer<Result>(
    work: (game: RunningGame, dropGuard: number) => Result,
    { from, at }: InputOrigin,
  ): Result | undefined {
    return this.#command(() => {
      const dropGuard = from === 'page' ? 0 : this.nextGame.values.dropGuard;
      return this.#isSteerable ? this.#run((game) => work(game, dropGuard), at) : undefined;
    });
  }

  #withUnfinished(work: (state: GameState) => void): void {
    this.#command(() => {
      const game = unfinishedGame(this.#screen);
      if (game) this.#run(() => work(game.state));
    });
  }

  #play(work: (game: RunningGame) => void, at?: number): void {
    if (this.status === 'playing') this.#run(work, at);
  }

  /** Lets time pass up to `at`, does the work, and sleeps until the game is next due. */
  #run<Result>(work: (game: RunningGame) => Result, at?: number): Result {
    return batch(() => {
      const { game } = this.#screen;
      const ms =
        this.status === 'playing' ? this.#clock.sync(this.runsOn ? Infinity : game.wakeIn, at) : 0;
      if (game.advance(ms)) this.#tell({ type: 'tick' }, game.source);
      const result = work(game);
      reportMove(game.state);
      if (game.replay?.done && this.status === 'playing') this.#endReplay();
      this.#settle();
      return result;
    });
  }

  /** A paused game is left as it is, so that it still equals its stored copy. */
  #applyHandling(): void {
    const { values } = this.nextGame;
    // Catching up for nothing would put the first inputs of a game a moment after its start.
    if (!this.#isSteerable || this.#screen.game.hasHandling(values)) return;
    this.#run((game) => game.setHandling(values));
  }

  /** With only a start screen under it, the replay's own result is the better thing to show. */
  #endReplay(): void {
    this.#apply({ type: 'replay-end' });
    if (this.#shown.hasBegun) this.#apply({ type: 'back' });
  }

  #apply(happening: Happening): void {
    const [before, previous] = [this.#screen, this.status];
    const step = transition(before, happening);
    if (step.screen === before) return;
    const { game, kind } = (this.#screen = step.screen);
    const { status, source, inProgress } = (this.#shown = shownOf(step.screen));
    const isOtherGame = game !== before.game;
    if (isOtherGame || status !== previous) this.#clock.restart();
    const change = changeOf(before, step, happening.type);
    for (const observer of this.#observers) observer.screenChanged?.(change);

    // Each start and load is announced, even where the status stays the same.
    if (status !== previous || (isOtherGame && inProgress)) {
      this.#tell({ type: 'status-change', detail: { status, previous } }, source);
    }
    if (isOtherGame && kind === 'live' && status === 'playing') {
      const setup = copyOfSetup(game.state.setup);
      this.#tell({ type: 'game-start', detail: { setup } }, source);
    }
    if (isOtherGame) game.takeOverFrom(before.game, (news) => this.#hear(news, source));
    if (isOtherGame && this.status === 'paused') game.releaseAll();
    this.#settle();
  }

  #hear(change: Change, source: Source): void {
    if (change.type === 'piece-spawn') this.#piecesSteered++;
    if (change.type === 'game-over' && source !== 'replay') {
      this.#apply({ type: 'end', replay: change.detail.replay });
    }
    this.#tell(change, source);
  }

  #tell(change: SessionChange, source: Source): void {
    for (const observer of this.#observers) observer.heard?.(change, source);
  }

  #wake(): void {
    this.#screen.game.replay?.prepare();
    this.#run(() => undefined);
  }

  #sleep(): void {
    const { game } = this.#screen;
    game.hasTickingFigure = this.nextGame.values.figures?.includes('time') ?? false;
    const isPreparing = game.replay?.isPrepared === false;
    this.#clock.sleep(isPreparing ? 0 : this.status === 'playing' ? game.wakeIn : Infinity);
  }

  #settle(): void {
    this.#sleep();
    for (const observer of this.#observers) observer.settled?.();
  }
}
