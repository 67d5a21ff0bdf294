import type { Move as Action } from '../../engine/actions.js';
import type { Game } from '../../engine/game.js';
import { refuse, wholeNumber } from '../../engine/options/parsers.js';
import { resolveStrictly } from '../../engine/options/setup.js';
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
import { COLS, readMove, ROWS, writeMove } from './messages.js';
import type { ProtocolMove, Start } from './messages.js';

/** A bot that is not asked for this many milliseconds is told to stop, as its game may be paused. */
const IDLE = 2500;

/** The game as the protocol tells it. */
function startOf(game: GameState): Start {
  const { stack, steered, next, held, streak, lastClearWasHard, rules, setup } = game;
  if (stack.cols !== COLS || stack.height > ROWS) {
    refuse(`The Tetris Bot Protocol has ${COLS} columns and ${ROWS} rows.`);
  }
  const cellOf = (letter: string): string | null =>
    letter === '.' ? null : letter.replace('X', 'G');
  const hasBag = rules.randomizer === 'bag' && setup.queue === '';
  return {
    type: 'start',
    hold: held,
    queue: steered ? [steered.type, ...next] : [],
    combo: streak,
    back_to_back: lastClearWasHard,
    board: stack
      .toRows(ROWS)
      .reverse()
      .map((row) => [...row].map(cellOf)),
    randomizer: hasBag
      ? { type: 'seven_bag', bag_state: bagOf(game) }
      : { type: rules.randomizer === 'uniform' ? 'uniform' : 'unknown' },
  };
}

/** Whether the game is where the bot believes, but for new pieces at the end of the queue. */
function follows(now: Start, believed: Start): boolean {
  const known = ({ board, hold, combo, back_to_back, queue }: Start): string =>
    JSON.stringify([board, hold, combo, back_to_back, queue.slice(0, believed.queue.length)]);
  return known(now) === known(believed);
}

/** The first that can be played. Games differ over what counts as a spin, so the cells are enough. */
function firstPossible(suggested: ProtocolMove[], moves: Map<Landing, Move>): [Landing, Move] {
  for (const place of suggested.map(readMove)) {
    const same = [...moves].filter(
      ([each]) => place !== undefined && placeOf(each) === placeOf(place),
    );
    if (same.length > 0) return same.find(([each]) => (each & ~HOLDS) === place) ?? same[0];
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
      await this.#tell(now);
      await new Promise((resolve) => setTimeout(resolve, isStale() ? 0 : this.#thinkTime));
      const [place, move] = firstPossible(await this.#link.suggestion(), movesOf(game));
      this.#link.send({ type: 'play', move: writeMove(place) });
      this.#believed = this.#after(game, move);
      this.#idleTimer = setTimeout(() => this.#stop(), IDLE);
      return move.actions;
    } catch (error) {
      this.#stop();
      throw error;
    }
  }

  /** Garbage, or another game, takes a new start. Otherwise the bot keeps what it has worked out. */
  async #tell(now: Start): Promise<void> {
    const believed = this.#believed;
    if (believed && follows(now, believed)) {
      for (const piece of now.queue.slice(believed.queue.length)) {
        this.#link.send({ type: 'new_piece', piece });
      }
      return;
    }
    this.#stop();
    await this.#link.agreeOn(now.randomizer?.type ?? 'unknown');
    this.#link.send((this.#believed = now));
  }

  /** The bot knows of no garbage, and of no new piece. */
  #after(game: GameState, move: Move): Start {
    const calm = { incoming: [], incomingLines: 0, mode: { ...game.mode, prepare: undefined } };
    const copy = copyOfState({ ...game, ...calm, tape: null });
    playMove(copy, move);
    const start = startOf(copy);
    return {
      ...start,
      queue: start.queue.slice(0, 1 + game.next.length - (copy.dealt - game.dealt)),
    };
  }

  #stop(): void {
    if (this.#believed) this.#link.send({ type: 'stop' });
    this.#believed = undefined;
  }
}

/** A value for the game's `bot` that asks a worker or a port which speaks the Tetris Bot Protocol. */
export function connectBot(
  port: Port,
  options: { thinkTime?: number } = {},
): (game: Game) => Promise<Action[]> {
  const { thinkTime } = resolveStrictly(
    { thinkTime: { parse: wholeNumber(0, 60_000), default: () => 100 } },
    options,
  );
  const frontEnd = new FrontEnd(port, thinkTime);
  let asked = 0;
  let turn: Promise<unknown> = Promise.resolve();
  // The bot has one game in mind at a time, so each question waits for the last answer.
  return async (game) => {
    const state = stateFrom(game.clone());
    const number = ++asked;
    const answer = turn.then(() => frontEnd.ask(state, () => number < asked));
    turn = answer.catch(() => undefined);
    return answer;
  };
}
