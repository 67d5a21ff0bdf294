import type { Move } from './actions.js';
import type { Change, EndReason } from './events.js';
import { readGoals } from './goals.js';
import type { Goal } from './goals.js';
import { MODES } from './modes/index.js';
import type { Mode } from './modes/mode.js';
import { challengeOf, handlingOf } from './options/setup.js';
import type { Handling, Setup } from './options/setup.js';
import { CELL_LETTERS } from './pieces.js';
import type { Piece, PieceType, Placement } from './pieces.js';
import { createRandom } from './random.js';
import type { Random } from './random.js';
import type { Dealer } from './randomizers.js';
import type { Tape } from './records/tape.js';
import { RULES_REVISION, ruleSetAt } from './rules/index.js';
import type { RuleSet } from './rules/rule-set.js';
import { Stack } from './stack.js';
import { copyOfStats, createStats } from './stats.js';
import type { Stats } from './stats.js';
import { createTarget } from './target.js';
import type { Target } from './target.js';
import { MILLISECOND, NEVER, SECOND } from './time.js';
import type { Micros } from './time.js';

export type Direction = -1 | 1;

/** What the steered piece last did. A far kick is the fifth offset of a quarter turn. */
export type LastMove = 'slide' | 'turn' | 'far-kick';

/** Milliseconds for which a key that is still held leaves a new piece alone. */
export interface Guards {
  /** For a shift. */
  dasCut: number;
  /** For an instant soft drop. */
  sinkDelay: number;
}

/** A game as it was before an input, and where on its tape that input is. */
export interface Checkpoint {
  readonly state: GameState;
  readonly index: number;
  readonly at: number;
}

/** A game as far as it had got before it was undone. */
export interface Undone {
  readonly tape: Tape;
  readonly time: Micros;
  readonly pieces: number;
}

export type ChangeListener = (changes: Change[]) => void;

/** One game, as data. The engine's other modules are functions over it. */
export interface GameState {
  readonly setup: Setup;
  /** The oldest revision of the rules under which the game plays as it does. */
  readonly revision: number;
  readonly rules: RuleSet;
  readonly mode: Mode;
  /** The parts of its goal, if it has one. */
  readonly goals: readonly Goal[];
  readonly timeLimit: Micros;
  handling: Handling;
  guards: Guards;
  /** Tells one game from another, across saves. */
  id: string;

  /** The unrounded sum of the milliseconds let pass. */
  elapsed: number;
  time: Micros;
  reason: EndReason | null;

  score: number;
  level: number;
  lines: number;
  pieces: number;
  /** Locks in a row that cleared lines. */
  streak: number;
  /** Whether the last clear can start a back-to-back. */
  lastClearWasHard: boolean;
  /** Back-to-backs in a row. */
  backToBack: number;
  /** For each part of the goal, how many of its things there have been, unless they are lines or points. */
  achieved: readonly number[];
  target: Target | null;
  stats: Stats;
  /** Lines of attack that were left after cancelling. */
  sent: number;
  /** Pieces dealt since the last I. */
  sinceI: number;
  /** When `survival` next brings up a row. */
  riseAt: Micros;
  /** The grey rows that the mode has dealt, and the column of the newest one's gap. */
  greyDealt: number;
  lastGap: number;

  stack: Stack;
  /** Oldest first. */
  falling: Piece[];
  /** The first of `falling`, or null between pieces. */
  steered: Piece | null;
  /** The piece that found no room, and so ended the game. */
  blocked: Placement | null;
  dealer: Dealer;
  /** Pieces taken from `next` so far. */
  dealt: number;
  next: PieceType[];
  held: PieceType | null;
  heldColor: number;
  holdUsed: boolean;

  lastMove: LastMove;
  /** What last moved the steered piece, until a `piece-move` has told of it. */
  movedBy: Move | 'gravity' | null;
  /** The shift and turn presses that it has had, and whether it is exempt from finesse. */
  presses: number;
  wasSoftDropped: boolean;
  resting: boolean;
  /** The lowest row that the steered piece has reached, and whether it has rested since. */
  lowest: number;
  hasRested: boolean;
  resetsLeft: number;
  /** Whether the clocks run while the pieces neither fall nor lock. Null in a game that no bot has played. */
  waitsForBot: boolean | null;

  /** Shift keys that are down, the newest last. */
  shifts: { direction: Direction; chargedAt: Micros }[];
  softDropHeld: boolean;
  softDropping: boolean;
  /** An instant soft drop, or the console's first step, waits until this time. */
  sinkAt: Micros;
  /** With the console's quirks: the wait left on its shift counter, and the rows soft-dropped. */
  charge: Micros;
  pushed: number;

  fellAt: Micros;
  /** `NEVER` with a key down means that its repeat is charged, and blocked. */
  shiftAt: Micros;
  lockAt: Micros;
  enterAt: Micros;

  /** Garbage that waits to rise, oldest first. */
  incoming: { lines: number; hole: number; dueAt?: Micros }[];
  /** The sum of its lines. */
  incomingLines: number;
  holes: Random;

  /** The inputs so far, or null where no replay is kept. */
  tape: Tape | null;
  /** For undo and redo. A save has neither. */
  checkpoint: Checkpoint | null;
  undone: Undone | null;
  /** Called once each piece's turn has begun. */
  onTurn: (() => void) | null;
  listener: ChangeListener | null;
  /** What the listener has yet to hear. Null without one, so that nothing is built for nobody. */
  changes: Change[] | null;
  reportedScore: number;
  reportedLevel: number;
}

/** A game before its first piece. */
export function createState(setup: Setup, revision = RULES_REVISION): GameState {
  const rules = ruleSetAt(setup.rules, revision);
  const mode = MODES[setup.mode];
  const { goal, timeLimit, held, target } = challengeOf(setup);
  return {
    setup,
    revision: rules.consoleQuirks ? revision : 1,
    rules,
    mode,
    goals: goal ? readGoals(goal) : [],
    timeLimit: timeLimit ? Math.round(timeLimit * SECOND) : NEVER,
    handling: handlingOf(setup),
    guards: { dasCut: 0, sinkDelay: 0 },
    id: '',
    elapsed: 0,
    time: 0,
    reason: null,
    score: 0,
    level: setup.startLevel,
    lines: 0,
    pieces: 0,
    streak: 0,
    lastClearWasHard: false,
    backToBack: 0,
    achieved: [],
    target: target.length > 0 ? createTarget(target, setup.board) : null,
    stats: createStats(),
    sent: 0,
    sinceI: 0,
    riseAt: mode.riseAfter?.(0) ?? NEVER,
    greyDealt: 0,
    lastGap: 0,
    stack: new Stack(setup.rows, setup.cols, setup.board),
    falling: [],
    steered: null,
    blocked: null,
    dealer: { position: createRandom(setup.seed, 'pieces').position, bag: [], last: null },
    dealt: 0,
    next: [],
    held,
    heldColor: CELL_LETTERS.indexOf(held ?? '.'),
    holdUsed: false,
    lastMove: 'slide',
    movedBy: null,
    presses: 0,
    wasSoftDropped: false,
    resting: false,
    lowest: 0,
    hasRested: false,
    resetsLeft: 0,
    waitsForBot: null,
    shifts: [],
    softDropHeld: false,
    softDropping: false,
    sinkAt: 0,
    charge: rules.fixedHandling?.das ?? 0,
    pushed: 0,
    fellAt: 0,
    shiftAt: NEVER,
    lockAt: NEVER,
    enterAt: 0,
    incoming: [],
    incomingLines: 0,
    holes: createRandom(setup.seed, 'holes'),
    tape: { words: [], at: 0 },
    checkpoint: null,
    undone: null,
    onTurn: null,
    listener: null,
    changes: null,
    reportedScore: 0,
    reportedLevel: setup.startLevel,
  };
}

/** An independent copy, which nobody follows. */
export function copyOfState(game: GameState): GameState {
  const { dealer, tape } = game;
  const falling = game.falling.map((piece) => ({ ...piece }));
  return {
    ...game,
    // Inside a listener the game has yet to reach the end of the slice that it was given.
    elapsed:
      Math.round(game.elapsed * MILLISECOND) > game.time ? game.time / MILLISECOND : game.elapsed,
    stats: copyOfStats(game.stats),
    stack: game.stack.copy(),
    falling,
    steered: game.steered && falling[0],
    dealer: { ...dealer, bag: [...dealer.bag] },
    next: [...game.next],
    shifts: game.shifts.map((shift) => ({ ...shift })),
    incoming: game.incoming.map((attack) => ({ ...attack })),
    holes: { ...game.holes },
    tape: tape && { words: [...tape.words], at: tape.at },
    onTurn: null,
    listener: null,
    changes: null,
    reportedScore: game.score,
    reportedLevel: game.level,
  };
}

export function listen(game: GameState, listener: ChangeListener): void {
  game.listener = listener;
  game.changes ??= [];
}

/** Puts a game in the position of another, of the same set-up. Whoever follows it goes on doing so. */
export function takeOver(game: GameState, other: GameState): void {
  const { id, onTurn, listener, changes, reportedScore, reportedLevel } = game;
  Object.assign(game, other, { id, onTurn, listener, changes, reportedScore, reportedLevel });
}
