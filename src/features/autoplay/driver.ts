import type { Timeline } from '../../element/session/timelines.js';
import { findAction, MOVES } from '../../engine/actions.js';
import type { Move as Action } from '../../engine/actions.js';
import { dropOf, planMove } from '../../engine/bot/plan.js';
import { gameOf } from '../../engine/game.js';
import { quote } from '../../engine/options/parsers.js';
import type { Piece } from '../../engine/pieces.js';
import { perform, waitForBot } from '../../engine/play/inputs.js';
import { advance, wakeIn } from '../../engine/play/loop.js';
import { copyOfState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import type { BotFunction } from '../contract.js';

/** What a self-playing game asks of its element. */
export interface BotHost {
  speed(): number;
  /** The page's bot, unless it has none or that one has failed. */
  bot(): BotFunction | null;
  /** An answer has come, so the game has something to do. */
  wake(): void;
  failed(bot: BotFunction, error: unknown): void;
}

/** Real milliseconds of work after which the bot lets the frame go, and so plays slower. */
const FRAME_BUDGET = 8;
const MOST_ACTIONS = 10_000;

function readActions(answer: unknown): Action[] {
  if (!Array.isArray(answer) || answer.length > MOST_ACTIONS) {
    throw new TypeError(`It gave ${quote(answer)}. Use a list of up to ${MOST_ACTIONS} actions.`);
  }
  return Array.from(answer, (name) => {
    const action = findAction(name, MOVES);
    if (action) return action;
    throw new TypeError(`${quote(name)} is not an action. Use ${MOVES.join(', ')}.`);
  });
}

/** One piece in a bot's hands. */
interface Turn {
  /** Null for the built-in bot. */
  bot: BotFunction | null;
  piece: Piece;
  /** Undefined while the bot thinks. */
  plan?: Action[];
  failure?: { error: unknown };
  /** Milliseconds between two actions, and until the next. Thinking counts as part of the first wait. */
  interval: number;
  wait: number;
  /** Whether a drop has been added to a plan that locked nothing. */
  hasDropped: boolean;
}

/** There is nothing left but to wait for the lock delay. */
const isSpent = ({ hasDropped, plan }: Turn): boolean => hasDropped && !plan?.length;

/** Plays a game for any bot, one action at a time. The piece waits for the bot at any gravity. */
export class Driver implements Timeline {
  readonly #game: GameState;
  readonly #host: BotHost;
  #lastTurn: Turn | undefined;

  constructor(game: GameState, host: BotHost) {
    this.#game = game;
    this.#host = host;
  }

  get wakeIn(): number {
    const turn = this.#turn;
    if (!this.#game.steered || (turn && isSpent(turn))) return wakeIn(this.#game);
    if (!turn || turn.failure) return 0;
    return turn.plan ? Math.max(0, turn.wait) : Infinity;
  }

  advance(ms: number): void {
    const deadline = performance.now() + FRAME_BUDGET;
    let left = ms;
    while (!this.#game.reason && performance.now() < deadline) {
      const turn = this.#takeTurn();
      const slice = Math.min(left, this.wakeIn);
      left -= slice;
      if (turn && !isSpent(turn)) this.#steer(turn, slice);
      else advance(this.#game, slice);
      if (left <= 0 && this.wakeIn > 0) return;
    }
  }

  /** The turn of the steered piece. A bot that has been replaced need not be waited for. */
  get #turn(): Turn | undefined {
    const turn = this.#lastTurn;
    const stands =
      turn?.piece === this.#game.steered && (turn.plan ?? turn.bot === this.#host.bot());
    return stands ? turn : undefined;
  }

  #takeTurn(): Turn | undefined {
    const { bot, failure } = this.#turn ?? {};
    if (bot && failure) this.#host.failed(bot, failure.error);
    const piece = this.#game.steered;
    return this.#turn ?? (piece ? this.#ask(this.#host.bot(), piece) : undefined);
  }

  #ask(bot: BotFunction | null, piece: Piece): Turn {
    const turn: Turn = (this.#lastTurn = { bot, piece, interval: 0, wait: 0, hasDropped: false });
    const follow = (plan: Action[]): void => {
      turn.plan = plan;
      turn.interval = 1000 / this.#host.speed() / Math.max(1, plan.length);
      turn.wait += turn.interval;
    };
    waitForBot(this.#game, true);
    if (!bot) {
      follow(planMove(this.#game));
      return turn;
    }
    const copy = gameOf(copyOfState({ ...this.#game, tape: null, waitsForBot: null }));
    // Not at once, since the page's code may call the element while the game is between two steps.
    void Promise.resolve()
      .then(() => bot(copy))
      .then((answer) => follow(readActions(answer)))
      .catch((error: unknown) => (turn.failure = { error }))
      .then(() => this.#host.wake());
    return turn;
  }

  /** Lets time pass, and then makes the next move if it is due. */
  #steer(turn: Turn, ms: number): void {
    const game = this.#game;
    advance(game, ms);
    turn.wait -= ms;
    const { plan } = turn;
    if (!plan || turn.wait > 0 || turn !== this.#turn) return;
    if (plan.length === 0) {
      plan.push(...dropOf(game, turn.piece));
      [turn.hasDropped, turn.interval] = [true, 0];
    }
    const action = plan.shift();
    if (action) perform(game, action);
    if (action === 'hold' && game.steered) turn.piece = game.steered;
    if (plan.length > 0) turn.wait += turn.interval;
    if (isSpent(turn) && turn.piece === game.steered) waitForBot(game, false);
  }
}
