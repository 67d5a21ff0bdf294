import { findAction, MOVES } from '../engine/actions.js';
import type { Move } from '../engine/actions.js';
import { dropOf } from '../engine/bot/plan.js';
import { gameOf } from '../engine/game.js';
import { quote } from '../engine/options/parsers.js';
import type { Piece } from '../engine/pieces.js';
import { perform } from '../engine/play/inputs.js';
import { advance, wakeIn } from '../engine/play/loop.js';
import { copyOfState } from '../engine/state.js';
import type { GameState } from '../engine/state.js';
import { MILLISECOND } from '../engine/time.js';
import type { BotFunction } from '../settings/properties.js';
import { Bot } from './bot.js';

/** What a self-playing game asks of its element. */
export interface BotHost {
  speed(): number;
  /** The page's bot, unless it has none or that one has failed. */
  bot(): BotFunction | null;
  /** An answer has come, so the game has something to do. */
  wake(): void;
  failed(bot: BotFunction, error: unknown): void;
}

const MOST_ACTIONS = 10_000;

function readActions(answer: unknown): Move[] {
  if (!Array.isArray(answer) || answer.length > MOST_ACTIONS) {
    throw new TypeError(`It gave ${quote(answer)}. Use a list of up to ${MOST_ACTIONS} actions.`);
  }
  return Array.from(answer, (name) => {
    const action = findAction(name, MOVES);
    if (action) return action;
    throw new TypeError(`${quote(name)} is not an action. Use ${MOVES.join(', ')}.`);
  });
}

/** One piece's question to the page's bot, and what has come of it. */
interface Turn {
  bot: BotFunction;
  piece: Piece;
  plan?: Move[];
  failure?: { error: unknown };
  /** Milliseconds between two actions, and until the next. Thinking counts as part of the first wait. */
  interval: number;
  wait: number;
  hasDropped: boolean;
}

/** Plays a game by the page's `bot`, or else by the built-in one. */
export class PageBot {
  readonly #game: GameState;
  readonly #host: BotHost;
  readonly #builtIn: Bot;
  #turn: Turn | undefined;
  /** The part of a millisecond that has yet to pass. */
  #owed = 0;

  constructor(game: GameState, host: BotHost) {
    this.#game = game;
    this.#host = host;
    this.#builtIn = new Bot(game, () => host.speed());
  }

  get wakeIn(): number {
    const turn = this.#currentTurn;
    if (!turn && !this.#host.bot()) return this.#builtIn.wakeIn;
    if (!this.#game.steered || (turn?.hasDropped && !turn.plan?.length)) return wakeIn(this.#game);
    if (!turn || turn.failure) return 0;
    return turn.plan ? Math.max(0, turn.wait) : Infinity;
  }

  advance(ms: number): void {
    const turn = this.#currentTurn;
    if (turn?.failure) {
      this.#turn = undefined;
      this.#host.failed(turn.bot, turn.failure.error);
    } else if (turn && !(turn.hasDropped && !turn.plan?.length)) {
      this.#passAround(ms);
      turn.wait -= ms;
      while (
        turn.plan &&
        turn.wait <= 0 &&
        turn === this.#currentTurn &&
        this.#act(turn, turn.plan)
      );
    } else if (!turn && !this.#host.bot()) {
      return this.#builtIn.advance(ms);
    } else if (turn || !this.#game.steered) {
      // No further than to the next piece, which must not fall before the bot has seen it.
      advance(this.#game, Math.min(ms, wakeIn(this.#game)));
    }
    const [bot, piece] = [this.#host.bot(), this.#game.steered];
    if (bot && piece && !this.#currentTurn) this.#ask(bot, piece);
  }

  /** A bot that has been replaced need not be waited for. */
  get #currentTurn(): Turn | undefined {
    const turn = this.#turn;
    const stands =
      turn?.piece === this.#game.steered && (turn.plan ?? turn.bot === this.#host.bot());
    return stands ? turn : undefined;
  }

  #ask(bot: BotFunction, piece: Piece): void {
    const turn: Turn = (this.#turn = { bot, piece, interval: 0, wait: 0, hasDropped: false });
    this.#passAround(0);
    const copy = gameOf(copyOfState(this.#game));
    // Not at once, since the page's code may call the element while the game is between two steps.
    void Promise.resolve()
      .then(() => bot(copy))
      .then((answer) => {
        turn.plan = readActions(answer);
        turn.interval = 1000 / this.#host.speed() / Math.max(1, turn.plan.length);
        turn.wait += turn.interval;
      })
      .catch((error: unknown) => (turn.failure = { error }))
      .then(() => this.#host.wake());
  }

  /** Lets time pass, to a whole millisecond, for the clocks but not for the piece. */
  #passAround(ms: number): void {
    const game = this.#game;
    const until = Math.max(Math.ceil(game.elapsed), Math.floor(game.elapsed + this.#owed + ms));
    const span = until * MILLISECOND - game.time;
    this.#owed += game.elapsed + ms - until;
    game.fellAt += span;
    game.lockAt += span;
    advance(game, until - game.elapsed);
  }

  /** Returns false once there is nothing left but to wait for the lock delay. */
  #act(turn: Turn, plan: Move[]): boolean {
    if (plan.length === 0 && !turn.hasDropped) {
      plan.push(...dropOf(this.#game, turn.piece));
      [turn.hasDropped, turn.interval] = [true, 0];
    }
    const action = plan.shift();
    if (!action) return false;
    perform(this.#game, action);
    if (action === 'hold' && this.#game.steered) turn.piece = this.#game.steered;
    turn.wait += plan.length > 0 ? turn.interval : 0;
    return true;
  }
}
