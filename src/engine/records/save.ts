import { THINGS } from '../goals.js';
import {
  fieldsOf,
  keysOf,
  listOf,
  oneOf,
  refuse,
  text,
  trueOrFalse,
  wholeNumber,
} from '../options/parsers.js';
import type { Parser, Parsers } from '../options/parsers.js';
import { HANDLING_OPTIONS, resolveStrictly } from '../options/setup.js';
import { GARBAGE, PIECE_TYPES } from '../pieces.js';
import type { Piece, PieceType } from '../pieces.js';
import { colorOf, MAX_PREVIEWS } from '../play/dealing.js';
import { MAX_INCOMING } from '../play/garbage.js';
import { fits } from '../play/movement.js';
import { hasMetGoal, levelAt } from '../play/progress.js';
import { hash } from '../random.js';
import { Stack } from '../stack.js';
import { createState } from '../state.js';
import type { Direction, GameState } from '../state.js';
import { createStats } from '../stats.js';
import { MILLISECOND, NEVER, SECOND } from '../time.js';
import { seal, unseal } from './envelope.js';
import { parseGuards, playThrough, readHistory } from './playback.js';
import { MAX_REPLAY_TIME, writeTape } from './tape.js';

const MAX_CARRIED_TAPE = 200_000;
/** No timer of any rule set runs longer. */
const LONGEST_WAIT = 60 * SECOND;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const position = wholeNumber(0, 0xffffffff);
const coordinate = wholeNumber(-3, 250);

const exactly =
  <Value>(...values: readonly Value[]): Parser<Value> =>
  (value) =>
    values.includes(value as Value) ? (value as Value) : refuse('It is unknown.');

const pieceType = exactly<PieceType>(...PIECE_TYPES);
const targetRow: Parser<string> = (row) =>
  /^[.IJLOSTZX]*$/.test(text(row)) ? text(row) : refuse('');
const pieceOrNone = exactly<PieceType | null>(...PIECE_TYPES, null);

/** The parts of the state that a save holds as they are. Their names are part of the format. */
function savedFields({ setup, stack, rules, mode, time }: GameState): Partial<Parsers<GameState>> {
  // JSON writes NEVER as null.
  const deadline: Parser<number> = (value) =>
    value === null ? NEVER : wholeNumber(time + 1, time + LONGEST_WAIT)(value);
  const piece = fieldsOf<Omit<Piece, 'shape'>>({
    type: pieceType,
    turn: wholeNumber(0, 3),
    x: coordinate,
    y: coordinate,
    color: wholeNumber(1, GARBAGE - 1),
    fallen: count,
  });
  return {
    id: text,
    handling: (value) => resolveStrictly(HANDLING_OPTIONS, value),
    elapsed: (value) => (typeof value === 'number' && value >= 0 ? value : refuse('')),
    reason: (value) =>
      value === null
        ? null
        : oneOf(['top-out', 'goal', 'time-up', 'out-of-pieces', 'won', 'stopped'] as const)(value),
    score: count,
    level: count,
    lines: count,
    pieces: count,
    streak: count,
    lastClearWasHard: trueOrFalse,
    falling: listOf(0, rules.followAfter === Infinity ? 1 : stack.capacity, (value) => {
      const fields = piece(value);
      return { ...fields, shape: rules.rotation.shapes[fields.type][fields.turn] };
    }),
    dealer: fieldsOf({ position, bag: listOf(0, 7, pieceType), last: pieceOrNone }),
    dealt: count,
    next: listOf(mode.queueOnly ? 0 : MAX_PREVIEWS, MAX_PREVIEWS, pieceType),
    held: pieceOrNone,
    holdUsed: trueOrFalse,
    lastMove: exactly('slide', 'turn', 'far-kick'),
    resting: trueOrFalse,
    lowest: wholeNumber(0, stack.capacity),
    hasRested: trueOrFalse,
    resetsLeft: wholeNumber(0, 200),
    shifts: listOf(
      0,
      2,
      fieldsOf({
        direction: exactly<Direction>(-1, 1),
        chargedAt: wholeNumber(0, time + LONGEST_WAIT),
      }),
    ),
    softDropHeld: trueOrFalse,
    softDropping: trueOrFalse,
    fellAt: wholeNumber(0, time),
    shiftAt: deadline,
    lockAt: deadline,
    enterAt: deadline,
    incoming: listOf(
      0,
      MAX_INCOMING,
      fieldsOf({
        lines: wholeNumber(1, MAX_INCOMING),
        hole: wholeNumber(0, setup.cols - 1),
        ...(rules.garbageDelay > 0 && { dueAt: wholeNumber(0, time + LONGEST_WAIT) }),
      }) as Parser<GameState['incoming'][number]>,
    ),
    holes: fieldsOf({ position }),
    ...(mode.riseAfter && { riseAt: wholeNumber(time, time + LONGEST_WAIT) }),
    ...(setup.target && {
      target: fieldsOf({ rows: listOf(0, Infinity, targetRow), isSpoiled: trueOrFalse }),
    }),
  };
}

/** These came later, and a save may lack them all. */
const LATER_FIELDS = {
  backToBack: count,
  // A bare number is for a goal of one part.
  achieved: (value: unknown): number[] => listOf(0, keysOf(THINGS).length, count)([value].flat()),
  presses: count,
  sent: count,
  sinceI: count,
  greyDealt: count,
  lastGap: count,
  heldColor: wholeNumber(0, GARBAGE - 1),
  guards: parseGuards,
  sinkAt: count,
  charge: wholeNumber(0, LONGEST_WAIT),
  pushed: count,
  wasSoftDropped: trueOrFalse,
  stats: fieldsOf({
    ...Object.fromEntries(Object.keys(createStats()).map((name) => [name, count])),
    clears: listOf(4, 4, count),
  }),
};

export function writeSave(game: GameState, withReplay = true): string {
  const { setup, time, stack, tape } = game;
  // A person may play on from a bot's save, and their pieces must fall.
  const taped =
    withReplay &&
    game.waitsForBot === null &&
    tape !== null &&
    tape.words.length * 2 < MAX_CARRIED_TAPE;
  const state: Record<string, unknown> = Object.fromEntries(
    Object.keys({ ...savedFields(game), ...LATER_FIELDS }).map((name) => [
      name,
      game[name as keyof GameState],
    ]),
  );
  state.falling = game.falling.map((piece) => ({ ...piece, shape: undefined }));
  // Inside a listener the game has yet to reach the end of the slice that it was given.
  if (Math.round(game.elapsed * MILLISECOND) > time) state.elapsed = time / MILLISECOND;
  if (game.reason) state.shiftAt = state.lockAt = state.enterAt = NEVER;
  const fields = {
    revision: game.revision,
    setup,
    time,
    taped,
    stack: stack.toRows(stack.height),
    ...state,
  };
  return seal('save', fields, taped ? writeTape(tape) : '');
}

/** Equal for two saves of one game at one moment, whether or not they carry its replay. */
export const momentOf = ({ id, time, dealt, score }: GameState): string =>
  `${id} ${time} ${dealt} ${score}`;

/** With the console's quirks, a piece that has not moved since it came may overlap the stack. */
function isAtEntry({ rules, setup }: GameState, { type, turn, x, y }: Piece): boolean {
  const entry = rules.rotation.spawnPoint(type, setup.rows, setup.cols);
  return rules.consoleQuirks && turn === 0 && x === entry.x && y === entry.y;
}

/** Refuses a state that no play could reach, and that the loop therefore does not expect. */
function requirePossible(game: GameState): void {
  const { steered, stack, rules, mode, time } = game;
  const require = (holds: boolean, what: string): void => {
    if (!holds) refuse(`Its ${what} cannot be.`);
  };
  // A set-up's own held piece was never dealt.
  const inHold = Number(game.held !== null) - Number('held' in game.setup);
  require(game.lines <= game.pieces * 4 &&
    game.pieces + game.falling.length + inHold <= game.dealt &&
    game.streak <= game.lines, 'totals');
  require(game.incomingLines <= MAX_INCOMING, 'garbage');
  if (game.reason) return require(game.falling.length === 0, 'piece');
  require(game.level === levelAt(game, game.lines) && !hasMetGoal(game), 'level');
  require(time < game.timeLimit && Math.abs(game.elapsed - time / MILLISECOND) <= 1, 'time');
  require(stack.fullRows().length <= (rules.rowsLinger && !steered ? 4 : 0), 'full rows');
  require(game.falling.every(
    (piece) => fits(game, piece, piece.shape, piece.x, piece.y) || isAtEntry(game, piece),
  ), 'piece');
  require(game.shifts.length > 0 || game.shiftAt === NEVER, 'keys');
  if (!steered) return require(game.enterAt !== NEVER && game.lockAt === NEVER, 'timers');
  require(game.resting !== fits(game, steered, steered.shape, steered.x, steered.y - 1), 'piece');
  require((game.lockAt !== NEVER) ===
    (game.resting && rules.lockDelay !== null && !mode.waits), 'timers');
}

export function readSave(saved: unknown): GameState {
  return unseal('save', saved, (fields, tapeText) => {
    const history = readHistory('save', fields, tapeText);
    const { setup, revision, tape, time } = history;
    const game = createState(setup, revision);
    game.time = time;
    Object.assign(game, fieldsOf(savedFields(game) as Parsers<GameState>)(fields));
    const rowPattern = new RegExp(`^[.IJLOSTZX]{${setup.cols}}$`);
    const { stack, taped } = fieldsOf({
      stack: listOf(0, game.stack.capacity, (row) =>
        rowPattern.test(text(row)) ? text(row) : refuse(''),
      ),
      taped: trueOrFalse,
    })(fields);
    game.stack = new Stack(setup.rows, setup.cols, stack);
    game.steered = game.enterAt === NEVER ? (game.falling[0] ?? null) : null;
    game.tape = taped ? tape : null;
    game.incomingLines = game.incoming.reduce((sum, { lines }) => sum + lines, 0);
    // A save without the later fields gets them from playing its replay.
    game.heldColor = game.held ? colorOf(game, game.held, game.dealt) : 0;
    const counted = fields.stats
      ? fields
      : taped && time <= MAX_REPLAY_TIME && playThrough({ ...history, end: null }).game;
    if (counted) Object.assign(game, fieldsOf<Record<string, unknown>>(LATER_FIELDS)(counted));
    game.id ||= hash(JSON.stringify(fields)).toString(36);
    game.reportedScore = game.score;
    game.reportedLevel = game.level;
    requirePossible(game);
    return game;
  });
}
