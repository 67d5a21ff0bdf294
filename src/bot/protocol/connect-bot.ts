import type { Move as Action } from '../../engine/actions.js';
import type { Game } from '../../engine/game.js';
import { refuse, wholeNumber } from '../../engine/options/parsers.js';
import { resolveStrictly } from '../../engine/options/setup.js';
import { modern } from '../../engine/rules/modern.js';
import { copyOfState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import { stateFrom } from '../arguments.js';
import { HOLDS, placeOf } from '../moves/forms.js';
import type { Landing } from '../moves/forms.js';
import { movesOf } from '../moves/paths.js';
import type { Move } from '../moves/paths.js';
import { bagOf, requireCovered } from '../sight.js';
import { playMove } from '../solve.js';
import { Link } from './link.js';
import type { Port } from './link.js';
import { COLS, readMove, ROWS } from './messages.js';
import type { ProtocolMove, RulesMessage, Start } from './messages.js';

/** A bot that is not asked for this many milliseconds is told to stop, as its game may be paused. */
const IDLE = 2500;

/** The game as the protocol tells it. */
function startOf(game: GameState): Start {
  const { stack, steered, next, held, streak, lastClearWasHard, rules, setup } = game;
  if (stack.cols !== COLS || stack.height > ROWS) {
    refuse(`The Tetris Bot Protocol has ${COLS} columns and ${ROWS} rows.`);
  }
  if (!rules.hold) refuse('The Tetris Bot Protocol always has a hold, and these rules have none.');
  const cellOf = (letter: string): string | null =>
    letter === '.' ? null : letter.replace('X', 'G');
  const hasBag = rules.randomizer === 'bag' && setup.queue === '';
  return {
    type: 'start',
    hold: held,
    queue: steered ? [steered.type, ...next] : [],
    combo: streak,
    back_to_back: lastClearWasHard,
    ...(rules.attack === 'league' && { chain: lastClearWasHard ? game.backToBack + 1 : 0 }),
    board: stack
      .toRows(ROWS)
      .reverse()
      .map((row) => [...row].map(cellOf)),
    randomizer: hasBag
      ? { type: 'seven_bag', bag_state: bagOf(game) }
      : { type: rules.randomizer === 'uniform' ? 'uniform' : 'unknown' },
  };
}

function rulesOf({ rules }: GameState, { randomizer }: Start): RulesMessage {
  const unusual = (['kicks', 'spins', 'attack'] as const).filter(
    (name) => rules[name] !== modern[name],
  );
  return {
    type: 'rules',
    randomizer: randomizer?.type,
    ...Object.fromEntries(unusual.map((name) => [name, rules[name]])),
  };
}

/** Whether the game is where the bot believes, but for new pieces at the end of the queue. */
function follows(now: Start, believed: Start): boolean {
  const known = ({ board, hold, combo, back_to_back, queue }: Start): string =>
    JSON.stringify([board, hold, combo, back_to_back, queue.slice(0, believed.queue.length)]);
  return known(now) === known(believed);
}

/** The first that can be played. Games differ over what counts as a spin, so the cells are enough. */
function firstPossible(suggested: ProtocolMove[], moves: Map<Landing, Move>): [ProtocolMove, Move] {
  for (const given of suggested) {
    const place = readMove(given);
    const same = [...moves].filter(
      ([each]) => place !== undefined && placeOf(each) === placeOf(place),
    );
    if (same.length > 0) {
      return [given, (same.find(([each]) => (each & ~HOLDS) === place) ?? same[0])[1]];
    }
  }
  throw new Error('The bot suggested no move that can be played.');
}

/** The front end's side of the protocol. */
class FrontEnd {
  readonly #link: Link;
  readonly #thinkTime: number;
  /** The game that the bot is thinking about. */
  #believed: Start | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(port: Port, thinkTime: number) {
    this.#link = new Link(port);
    this.#thinkTime = thinkTime;
  }

  /** `isStale` says whether another question has come since, as it does when a game is restarted. */
  async ask(game: GameState, isStale: () => boolean): Promise<Action[]> {
    if (!requireCovered(game).steered) return [];
    const now = startOf(game);
    clearTimeout(this.#idleTimer);
    try {
      await this.#tell(now, rulesOf(game, now));
      await new Promise((resolve) => setTimeout(resolve, isStale() ? 0 : this.#thinkTime));
      const [given, move] = firstPossible(await this.#link.suggestion(), movesOf(game));
      // A bot may know its move only in its own words, though an I that points east fills the same cells.
      this.#link.send({ type: 'play', move: given });
      this.#believed = this.#after(game, move, now);
      this.#idleTimer = setTimeout(() => this.#stop(), IDLE);
      return move.actions;
    } catch (error) {
      this.#stop();
      throw error;
    }
  }

  quit(): void {
    clearTimeout(this.#idleTimer);
    this.#stop();
    this.#link.quit();
  }

  /** Garbage, or another game, takes a new start. Otherwise the bot keeps what it has worked out. */
  async #tell(now: Start, rules: RulesMessage): Promise<void> {
    const believed = this.#believed;
    if (believed && follows(now, believed)) {
      for (const piece of now.queue.slice(believed.queue.length)) {
        this.#link.send({ type: 'new_piece', piece });
      }
      return;
    }
    this.#stop();
    await this.#link.agreeOn(rules);
    this.#link.send((this.#believed = now));
  }

  /** The bot knows of no garbage and of no new piece, nor that a puzzle's last piece leaves hold by itself. */
  #after(game: GameState, move: Move, { hold, queue }: Start): Start {
    const calm = { incoming: [], incomingLines: 0, mode: { ...game.mode, prepare: undefined } };
    const copy = copyOfState({ ...game, ...calm, tape: null });
    playMove(copy, move);
    const pieces = move.hold
      ? { hold: queue[0], queue: queue.slice(hold ? 1 : 2) }
      : { hold, queue: queue.slice(1) };
    return { ...startOf(copy), ...pieces };
  }

  #stop(): void {
    if (this.#believed) this.#link.send({ type: 'stop' });
    this.#believed = undefined;
  }
}

/** A value for the game's `bot`. `quit()` tells the bot that it is no longer needed. */
type ConnectedBot = ((game: Game) => Promise<Action[]>) & { quit(): void };

/** A value for the game's `bot` that asks a worker or a port which speaks the Tetris Bot Protocol. */
export function connectBot(port: Port, options: { thinkTime?: number } = {}): ConnectedBot {
  const { thinkTime } = resolveStrictly(
    { thinkTime: { parse: wholeNumber(0, 60_000), default: () => 100 } },
    options,
  );
  const frontEnd = new FrontEnd(port, thinkTime);
  let asked = 0;
  let turn: Promise<unknown> = Promise.resolve();
  // The bot has one game in mind at a time, so each question waits for the last answer.
  const bot = async (game: Game): Promise<Action[]> => {
    const state = stateFrom(game.clone());
    const number = ++asked;
    const answer = turn.then(() => frontEnd.ask(state, () => number < asked));
    turn = answer.catch(() => undefined);
    return answer;
  };
  return Object.assign(bot, { quit: () => frontEnd.quit() });
}
