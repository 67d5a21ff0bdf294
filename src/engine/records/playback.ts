import { MOVES } from '../actions.js';
import { fieldsOf, oneOf, refuse, wholeNumber } from '../options/parsers.js';
import { HANDLING_OPTIONS, resolveSetup, resolveStrictly } from '../options/setup.js';
import type { Setup } from '../options/setup.js';
import { HELD_ACTIONS, isHeld } from '../play/held-keys.js';
import {
  addGarbage,
  end,
  OUTSIDE_REASONS,
  perform,
  press,
  release,
  setGuards,
  setHandling,
  waitForBot,
} from '../play/inputs.js';
import type { OutsideReason } from '../play/inputs.js';
import { advance, begin, runUntil, wakeIn } from '../play/loop.js';
import { RULES_REVISION } from '../rules/index.js';
import { createState } from '../state.js';
import type { GameState, Guards } from '../state.js';
import { MILLISECOND } from '../time.js';
import type { Micros } from '../time.js';
import { NEWER, RecordError, unseal } from './envelope.js';
import type { RecordKind } from './envelope.js';
import {
  BOT_WAIT,
  Code,
  codeOf,
  GUARDS,
  MAX_REPLAY_TIME,
  readTape,
  sizeOf,
  waitOf,
} from './tape.js';
import type { Tape } from './tape.js';

export interface Replay {
  setup: Setup;
  revision: number;
  tape: Tape;
  time: Micros;
  end: OutsideReason | null;
}

const handlingAt = (words: number[], index: number): Parameters<typeof setHandling>[1] =>
  resolveStrictly(HANDLING_OPTIONS, {
    das: words[index + 1],
    arr: words[index + 2],
    softDropFactor: words[index + 3] || 'instant',
  });

const guard = wholeNumber(0, 500);

export const parseGuards = fieldsOf<Guards>({ dasCut: guard, sinkDelay: guard });

const guardsAt = (words: number[], index: number): Guards =>
  parseGuards({ dasCut: words[index + 2], sinkDelay: words[index + 3] });

/** Checks what a save and a replay share, so that playing it can never throw. */
export function readHistory(
  kind: RecordKind,
  fields: Record<string, unknown>,
  text: string,
): Omit<Replay, 'end'> {
  const revision = wholeNumber(1, Infinity)(fields.revision);
  if (revision > RULES_REVISION) {
    throw new RecordError(kind, NEWER);
  }
  const setup = resolveSetup(fields.setup);
  if (setup.seed !== (fields.setup as Setup).seed) refuse('It has no seed.');
  const time = wholeNumber(0, Number.MAX_SAFE_INTEGER)(fields.time);
  if (kind === 'replay' && time > MAX_REPLAY_TIME) {
    throw new RecordError(kind, 'is too long: the limit is 24 hours.');
  }
  const tape = readTape(text);
  const { words } = tape;
  if (tape.at * MILLISECOND > time) refuse('It has inputs after its end.');
  for (let index = 0; index < words.length; index += sizeOf(words[index])) {
    if (codeOf(words[index]) !== Code.Handling || words[index + 1] === BOT_WAIT) continue;
    (words[index + 1] !== GUARDS ? handlingAt : guardsAt)(words, index);
  }
  return { setup, revision, tape, time };
}

export function openReplay(replay: unknown): Replay {
  return unseal('replay', replay, (fields, tape) => ({
    ...readHistory('replay', fields, tape),
    end: fields.end === null ? null : oneOf(OUTSIDE_REASONS)(fields.end),
  }));
}

/** A point in a replay: the game's time, the next word of the tape, and the millisecond of the last. */
export interface Place {
  time: Micros;
  index: number;
  at: number;
}

/** Feeds a replay's inputs to a new game as time passes. */
export class Playback {
  readonly game: GameState;
  /** Where each piece's turn began, as far as it has been played. */
  readonly turns: Place[] = [];
  readonly #replay: Replay;
  #index = 0;
  /** The millisecond of the last word played. */
  #at = 0;

  /** Given a game that is under way, it plays on in that, from the place given to `goTo`. */
  constructor(replay: Replay, game?: GameState) {
    this.#replay = replay;
    this.game = game ?? createState(replay.setup, replay.revision);
    if (game) return;
    this.game.tape = null;
    this.game.onTurn = (): void => void (this.turns[this.game.pieces] = this.place);
  }

  get place(): Place {
    return { time: this.game.time, index: this.#index, at: this.#at };
  }

  /** For when the game has been put in its position at that place. */
  goTo({ index, at }: Omit<Place, 'time'>): void {
    this.#index = index;
    this.#at = at;
  }

  get done(): boolean {
    return (
      this.game.reason !== null ||
      (this.game.time >= this.#replay.time && this.#nextInputAt === Infinity)
    );
  }

  get wakeIn(): number {
    const due = Math.min(this.#nextInputAt, this.#replay.time / MILLISECOND);
    return Math.min(wakeIn(this.game), Math.max(0, due - this.game.elapsed));
  }

  advance(ms: number): void {
    const { game } = this;
    const target = Math.min(game.elapsed + ms, this.#replay.time / MILLISECOND);
    while (!game.reason && this.#nextInputAt <= target) {
      runUntil(game, this.#nextInputAt * MILLISECOND);
      this.#playWord();
    }
    advance(game, target - game.elapsed);
    if (this.done && this.#replay.end) end(game, this.#replay.end);
  }

  /** Plays one input, or lets a second pass if none is left. */
  step(): void {
    if (this.#nextInputAt === Infinity || this.game.reason) return this.advance(1000);
    runUntil(this.game, this.#nextInputAt * MILLISECOND);
    this.#playWord();
  }

  get #nextInputAt(): number {
    const { words } = this.#replay.tape;
    return this.#index < words.length ? this.#at + waitOf(words[this.#index]) : Infinity;
  }

  #playWord(): void {
    const { game } = this;
    const { words } = this.#replay.tape;
    const index = this.#index;
    const code = codeOf(words[index]);
    this.#at = this.#nextInputAt;
    this.#index += sizeOf(words[index]);
    if (code < Code.Toggle) {
      perform(game, MOVES[code]);
    } else if (code < Code.Charge) {
      const action = HELD_ACTIONS[code - Code.Toggle];
      (isHeld(game, action) ? release : press)(game, action);
    } else if (code < Code.Garbage) {
      press(game, HELD_ACTIONS[code - Code.Charge], true);
    } else if (code === Code.Garbage) {
      addGarbage(game, words[index + 1]);
    } else if (code === Code.Handling) {
      if (words[index + 1] === BOT_WAIT) waitForBot(game, words[index + 2] > 0);
      else if (words[index + 1] !== GUARDS) setHandling(game, handlingAt(words, index));
      else setGuards(game, guardsAt(words, index));
    }
  }
}

export function playThrough(replay: Replay): Playback {
  const playback = new Playback(replay);
  begin(playback.game);
  playback.advance(Infinity);
  return playback;
}
