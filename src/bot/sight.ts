import { THINGS } from '../engine/goals.js';
import type { Goal, Thing } from '../engine/goals.js';
import { GARBAGE, PIECE_TYPES } from '../engine/pieces.js';
import type { PieceType } from '../engine/pieces.js';
import { leftOf } from '../engine/play/progress.js';
import type { Clear, Lock } from '../engine/rules/rule-set.js';
import type { GameState } from '../engine/state.js';
import { NO_PIECE } from './moves/forms.js';
import { NO_LIMITS } from './moves/limits.js';
import { GREY, Position } from './position.js';
import type { Ground } from './position.js';
import { MOST_DEPTH } from './search/search.js';
import type { Aim } from './search/search.js';
import { ATTACK, DIGGING, FOURS, LEAGUE, TIDY } from './search/weights.js';
import type { Weights } from './search/weights.js';

// The only place where the search reads a game. It takes what a player knows, and nothing else.

const MOST_COLS = 16;

/** Only `modern`, and rules built on it, have half turns, and the search's way of entering and locking. */
export const isCovered = ({ rules, setup }: GameState): boolean =>
  rules.halfTurns && setup.cols <= MOST_COLS;

export function requireCovered(game: GameState): GameState {
  if (isCovered(game)) return game;
  throw new RangeError(
    `The search covers the modern rules, and rules built on them such as league, ` +
      `in wells of 4 to ${MOST_COLS} columns.`,
  );
}

/** What is left in the bag after the previews, in no order. Any piece, if there is no telling. */
export function bagOf({ rules, dealer, setup, dealt, next }: GameState): PieceType[] {
  const isKnown = rules.randomizer === 'bag' && dealt + next.length >= setup.queue.length;
  return PIECE_TYPES.filter(
    (type) => !isKnown || dealer.bag.length === 0 || dealer.bag.includes(type),
  );
}

function knownPieces(game: GameState): string[] {
  const { steered, next, mode, setup, dealt } = game;
  const coming = mode.queueOnly ? setup.queue.slice(dealt) : next;
  return steered ? [steered.type, ...coming] : [];
}

export const pieceIndex = (type: string | null): number =>
  type === null ? NO_PIECE : PIECE_TYPES.indexOf(type as PieceType);

/** `previews` hides the later ones. */
export function positionOf(game: GameState, { lacks } = NO_LIMITS, previews = Infinity): Position {
  const { setup, rules, stack } = game;
  const queue = knownPieces(game)
    .slice(0, 1 + previews)
    .map(pieceIndex);
  const { rows, cols } = setup;
  const position = new Position({
    rows,
    cols,
    kicks: rules.kicks,
    spins: rules.spins,
    attack: rules.attack,
    garbageCap: rules.garbageCap,
    halfTurns: !lacks.includes('rotate180'),
    hasHold: rules.hold && !lacks.includes('hold'),
    queue,
  });
  stack.cells.subarray(0, stack.height * cols).forEach((color, index) => {
    const bit = color === 0 ? 0 : 1 << (index % cols);
    position.rows[Math.floor(index / cols)] |= color === GARBAGE ? bit | GREY : bit;
  });
  position.height = stack.height;
  position.held = pieceIndex(game.held);
  position.streak = game.streak;
  position.chain = game.lastClearWasHard ? game.backToBack + 1 : 0;
  position.incoming = game.incomingLines;
  return position;
}

/** The last known piece is left out, since an unknown one might be played in its place. */
export const depthOf = ({ piecesLeft, ground }: Position, isWholeQueue = false): number =>
  Math.max(1, Math.min(MOST_DEPTH, piecesLeft - Number(ground.hasHold && !isWholeQueue)));

export const attackWeightsFor = ({ attack, spins }: Ground): Weights =>
  spins === 'none' ? FOURS : attack === 'league' ? LEAGUE : ATTACK;

/** To send lines, or to score, for as long as the game goes on. */
export const attackFrom = (position: Position, mayDealT: boolean): Aim => ({
  weights: attackWeightsFor(position.ground),
  made: () => 0,
  needed: 1,
  mayDealT,
  depth: depthOf(position),
});

function weightsFor(thing: Thing): Weights {
  if (thing === 'garbage') return DIGGING;
  if (thing === 'line') return TIDY;
  if (thing === 'combo') return { ...TIDY, streak: 200, goal: 1000 };
  return { ...(thing === 'all clear' ? TIDY : ATTACK), goal: 1000 };
}

/** The parts of the game's goal that are still to be met, each with the count that it lacks. */
export const restOfGoal = (game: GameState): Goal[] =>
  game.goals
    .map(({ thing }, part) => ({ thing, count: leftOf(game, part) }))
    .filter(({ count }) => count > 0);

/** How many of a goal's things a clear makes. Points for drops depend on the path, and are left out. */
export function counterOf(
  { rules, level }: GameState,
  { thing, count }: Goal,
): (clear: Clear) => number {
  if (thing === 'point') return (clear) => rules.score({ ...clear, level } as Lock, () => level);
  return thing === 'line'
    ? (clear): number => clear.count
    : (clear): number => THINGS[thing](clear, count);
}

/**
 * It plays for one part of the goal at a time. Where a game is ranked by its score, its count of
 * lines is only a limit.
 */
export function aimOf(game: GameState, position: Position): Aim {
  const { mode } = game;
  const goal = restOfGoal(game).find(({ thing }) => thing !== 'point' && thing !== 'target');
  const mayDealT = !mode.queueOnly && bagOf(game).includes('T');
  const aim = { ...attackFrom(position, mayDealT), depth: depthOf(position, mode.queueOnly) };
  const isLimit = goal?.thing === 'line' && mode.goal !== null && mode.rankedBy === 'score';
  if (mode.riseAfter && !goal) {
    return { ...aim, weights: DIGGING, made: ({ greyRows }) => greyRows, needed: 1e6 };
  }
  if (!goal || isLimit) return aim;
  return {
    ...aim,
    weights: weightsFor(goal.thing),
    made: counterOf(game, goal),
    needed: goal.count,
  };
}
