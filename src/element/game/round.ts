import type { Move } from '../../engine/actions.js';
import type { Setup } from '../../engine/options/setup.js';
import type { PieceType } from '../../engine/pieces.js';
import { MAX_PREVIEWS } from '../../engine/play/dealing.js';
import { HELD_ACTIONS, repeats } from '../../engine/play/held-keys.js';
import * as inputs from '../../engine/play/inputs.js';
import { begin } from '../../engine/play/loop.js';
import { newSeed } from '../../engine/random.js';
import { readReplay } from '../../engine/records/playback.js';
import { undo } from '../../engine/records/undo.js';
import { createState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import { MILLISECOND } from '../../engine/time.js';
import { Bot } from '../../input/bot.js';
import type { Values } from '../../settings/table.js';
import type { PauseReason } from '../../view/model.js';
import type { Pilot } from './clock.js';
import type { Source } from './events.js';
import { Countdown, playerPilot, ReplayPilot } from './pilots.js';

/** Starts the id of a bot's game, which then stays out of top tens through a save and a load. */
const BOT_MARK = 'bot:';

/** Deals the first piece. What that changes is kept until the game is on screen. */
function begun(game: GameState): GameState {
  game.changes = [];
  return begin(game);
}

type DropGuard = Pick<Values, 'dropGuard'>;

/** One game, with whoever plays it. */
export class Round {
  readonly game: GameState;
  readonly source: Source;
  readonly pilot: Pilot;
  /** Whether a person has steered or taken up this game. Others are neither stored nor ranked. */
  touched = false;
  /** Whether it began from a place in a replay, and not from the settings. */
  hasOwnSetup = false;
  /** Why the game last paused, if the player could not tell. */
  pauseReason: PauseReason | undefined;
  #lockedByItselfAt = -Infinity;
  #isSteering = false;

  constructor(game: GameState, source: Source, pilot = playerPilot(game)) {
    this.game = game;
    this.source = source;
    this.pilot = pilot;
  }

  /** A game before its start. Of the coming pieces, only those that the page gave are known. */
  static preview(setup: Setup, source: Source): Round {
    const game = createState(setup);
    game.next = [...setup.queue.slice(0, MAX_PREVIEWS)] as PieceType[];
    return new Round(game, source);
  }

  /** With a `botSpeed`, the bot plays. */
  static start(setup: Setup, countsDown: boolean, botSpeed?: () => number): Round {
    const game = createState(setup);
    game.id = (botSpeed ? BOT_MARK : '') + newSeed();
    if (botSpeed) game.tape = null;
    const pilot = botSpeed ? new Bot(game, botSpeed) : playerPilot(game);
    return new Round(
      begun(game),
      botSpeed ? 'bot' : 'player',
      countsDown ? new Countdown(game, pilot) : pilot,
    );
  }

  /** Throws if the replay is bad. */
  static replay(replay: string): Round {
    const pilot = new ReplayPilot(readReplay(replay));
    return new Round(begun(pilot.game), 'replay', pilot);
  }

  get beganAsBot(): boolean {
    return this.source === 'bot' || this.game.id.startsWith(BOT_MARK);
  }

  /** Whether the starting cells leave no room for the first piece. */
  get isBlockedFromStart(): boolean {
    const { steered, stack } = this.game;
    return steered !== null && !stack.fits(steered.shape, steered.x, steered.y);
  }

  /** The countdown's number, or 0. */
  get beat(): number {
    return this.#countdown?.beat ?? 0;
  }

  get replayPilot(): ReplayPilot | undefined {
    return this.pilot instanceof ReplayPilot ? this.pilot : undefined;
  }

  /** `guards` is given for a key, pad or finger, and not for the page's own calls. */
  perform(action: Move, guards?: DropGuard): boolean {
    this.touched = true;
    if (this.beat > 0) return false;
    const isTooSoon =
      guards && this.game.time < this.#lockedByItselfAt + guards.dropGuard * MILLISECOND;
    if (action === 'hardDrop' && isTooSoon) return false;
    return this.#steer(() => inputs.perform(this.game, action));
  }

  press(action: Move, guards?: DropGuard): void {
    const { game } = this;
    if (!repeats(action)) return void this.perform(action, guards);
    this.touched = true;
    if (action === 'softDrop' && game.handling.softDropFactor === 'instant') {
      inputs.setGuards(game, { ...game.guards, sinkDelay: guards?.dropGuard ?? 0 });
    }
    if (this.beat === 0) this.#steer(() => inputs.press(game, action));
    else this.#countdown?.held.add(action);
  }

  release(action: Move): void {
    this.#countdown?.held.delete(action);
    inputs.release(this.game, action);
  }

  /** Call at each lock. */
  noteLock(): void {
    this.#lockedByItselfAt = this.#isSteering ? -Infinity : this.game.time;
  }

  undo(): void {
    this.#lockedByItselfAt = -Infinity;
    undo(this.game);
  }

  releaseAll(): void {
    if (this.source === 'player') for (const action of HELD_ACTIONS) this.release(action);
  }

  #steer<Result>(work: () => Result): Result {
    this.#isSteering = true;
    const result = work();
    this.#isSteering = false;
    return result;
  }

  get #countdown(): Countdown | undefined {
    return this.pilot instanceof Countdown ? this.pilot : undefined;
  }
}
