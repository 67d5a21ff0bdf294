import { MOVES } from './actions.js';
import type { Move } from './actions.js';
import type { EndReason, Totals } from './events.js';
import { isRun } from './goals.js';
import type { Goal } from './goals.js';
import type { Mode } from './modes/mode.js';
import type { Setup } from './options/setup.js';
import type { PieceType, Placement, Shape } from './pieces.js';
import { colorOf } from './play/dealing.js';
import { dropDistance } from './play/movement.js';
import { leftOf } from './play/progress.js';
import { allows } from './play/steering.js';
import { canRedo, canUndo } from './records/undo.js';
import { ATTACK_TABLES, chargeOf } from './rules/attacks.js';
import { comboOf, dueLines, showsClock, totalsOf } from './snapshot.js';
import type { Stack } from './stack.js';
import type { GameState } from './state.js';
import { copyOfStats } from './stats.js';
import type { Stats } from './stats.js';
import { MILLISECOND, NEVER } from './time.js';

// What there is to draw of a game, as read-only values that later play leaves as they are.

/** The rows drawn above the well. A piece that cannot drop into the well is two rows tall. */
export const HEADROOM = 2;

/** A piece lying flat, as in hold. */
export interface FlatPiece {
  readonly shape: Shape;
  readonly color: number;
}

export interface PlacedPiece extends FlatPiece {
  readonly x: number;
  readonly y: number;
}

/** What a single move can change. It is cheap enough to make at each one. */
export interface WellPicture {
  /** Rows of letters, top first, with the headroom. The same array until the stack changes. */
  readonly stack: readonly string[];
  /** The steered piece is the first. */
  readonly falling: readonly PlacedPiece[];
  readonly ghost: PlacedPiece | null;
  /** The piece that found no room, and so ended the game. */
  readonly blocked: PlacedPiece | null;
  readonly next: readonly FlatPiece[];
  /** How many pieces have left `next`. */
  readonly dealt: number;
}

/** One part of the goal, and how far it has got. For a run that is the one under way. */
export interface GoalPicture extends Readonly<Goal> {
  readonly made: number;
}

/** What the panels and screens tell of a game. Times are in milliseconds. */
export interface GamePicture extends Readonly<Totals> {
  readonly setup: Readonly<Setup>;
  readonly mode: Readonly<Mode>;
  /** The moves that its rules allow. */
  readonly moves: readonly Move[];
  readonly hasConsoleHandling: boolean;
  readonly goals: readonly GoalPicture[];
  /** Its rows, top first, where they now lie on the stack. */
  readonly target: readonly string[];
  readonly timeLimit: number | null;
  readonly showsClock: boolean;
  readonly reason: EndReason | null;
  readonly stackHeight: number;
  readonly held: FlatPiece | null;
  readonly holdUsed: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly incoming: number;
  readonly due: number;
  /** The lines that breaking the back-to-back chain would send. */
  readonly charge: number;
  /** Whether pieces other than the T can spin. */
  readonly hasAllSpins: boolean;
  readonly sent: number;
  readonly sinceI: number;
  readonly combo: number;
  readonly backToBack: number;
  readonly stats: Readonly<Stats>;
}

const drawnStacks = new WeakMap<Stack, { version: number; rows: string[] }>();

function stackRows({ stack, setup }: GameState): string[] {
  let drawn = drawnStacks.get(stack);
  if (drawn?.version !== stack.version) {
    drawn = { version: stack.version, rows: stack.toRows(setup.rows + HEADROOM) };
    drawnStacks.set(stack, drawn);
  }
  return drawn.rows;
}

const flat = ({ rules }: GameState, type: PieceType, color: number): FlatPiece => ({
  shape: rules.rotation.shapes[type][0],
  color,
});

const placed = ({ shape, x, y }: Placement, color: number, drop = 0): PlacedPiece => ({
  shape,
  color,
  x,
  y: y - drop,
});

export function wellPictureOf(game: GameState): WellPicture {
  const { steered, blocked, dealt, rules } = game;
  return {
    stack: stackRows(game),
    falling: game.falling.map((piece) => placed(piece, piece.color)),
    ghost:
      steered && rules.ghost ? placed(steered, steered.color, dropDistance(game, steered)) : null,
    blocked: blocked && placed(blocked, colorOf(game, blocked.type, dealt)),
    next: game.next.map((type, place) => flat(game, type, colorOf(game, type, dealt + place + 1))),
    dealt,
  };
}

function goalPictureOf(game: GameState, part: number): GoalPicture {
  const goal = game.goals[part];
  const made = goal.count - leftOf(game, part);
  const run = goal.thing === 'combo' ? comboOf(game) : game.backToBack;
  return { ...goal, made: isRun(goal.thing) ? made || run : made };
}

export function gamePictureOf(game: GameState): GamePicture {
  const { setup, mode, rules, reason, held, holdUsed, sent, sinceI, backToBack } = game;
  return {
    ...totalsOf(game),
    setup,
    mode,
    moves: MOVES.filter((move) => allows(rules, move)),
    hasConsoleHandling: rules.fixedHandling !== null,
    goals: game.goals.map((_, part) => goalPictureOf(game, part)),
    target: game.target ? [...game.target.rows].reverse() : [],
    timeLimit: game.timeLimit === NEVER ? null : game.timeLimit / MILLISECOND,
    showsClock: showsClock(game),
    reason,
    stackHeight: game.stack.height,
    held: held && flat(game, held, game.heldColor),
    holdUsed,
    canUndo: canUndo(game),
    canRedo: canRedo(game),
    incoming: game.incomingLines,
    due: dueLines(game),
    charge: chargeOf(ATTACK_TABLES[rules.attack], backToBack),
    hasAllSpins: rules.spins === 'all-mini',
    sent,
    sinceI,
    combo: comboOf(game),
    backToBack,
    stats: copyOfStats(game.stats),
  };
}
