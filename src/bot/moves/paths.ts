import type { Move as Action } from '../../engine/actions.js';
import type { Cell } from '../../engine/events.js';
import type { Piece, PieceType, Spin } from '../../engine/pieces.js';
import { lower, settle } from '../../engine/play/movement.js';
import { hold } from '../../engine/play/spawning.js';
import { locksWhenBlocked, steer } from '../../engine/play/steering.js';
import { canHold, cellsOf } from '../../engine/snapshot.js';
import { copyOfState } from '../../engine/state.js';
import type { GameState, LastMove } from '../../engine/state.js';
import { spinOf } from '../../engine/play/spins.js';
import { HOLDS, landingOf, placementOf } from './forms.js';
import type { Landing } from './forms.js';
import { NO_LIMITS } from './limits.js';
import type { Limits } from './limits.js';

// Finds the actions for each lock by trying the engine's own, so that the two cannot disagree.

export interface Move {
  type: PieceType;
  cells: Cell[];
  spin: Spin;
  /** Whether it begins with a hold. */
  hold: boolean;
  /** They play it from the game as given. */
  actions: Action[];
}

/** A place that the piece can get to, with the lock delay's count as it is on the way there. */
interface Stop {
  piece: Piece;
  lastMove: LastMove;
  lowest: number;
  hasRested: boolean;
  resetsLeft: number;
  isLocked: boolean;
  before: Stop | null;
  action: Action;
  times: number;
}

const STEERING: Action[] = ['left', 'right', 'rotateRight', 'rotateLeft', 'rotate180'];
const LAST_MOVES: Record<LastMove, number> = { slide: 0, turn: 1, 'far-kick': 2 };

/** How a piece came to its place matters only if it can spin. */
function keyOf({ rules, lastMove }: GameState, { type, x, y, turn }: Piece): number {
  const most = type === 'T' ? 2 : Number(rules.spins === 'all-mini');
  return (((y + 4) * 32 + x + 4) * 4 + turn) * 3 + Math.min(most, LAST_MOVES[lastMove]);
}

/** Every stop, the simplest first: those that need a soft drop to end in the air come last. */
function* stopsOf(game: GameState, start: Piece, { lacks, sinksAtOnce }: Limits): Generator<Stop> {
  const steering = STEERING.filter((action) => !lacks.includes(action));
  const stops: Stop[] = [];
  const seen = new Set<number>();
  const piece = (game.steered = { ...start });
  const arrive = (before: Stop | null, action: Action, times: number): void => {
    const { lastMove, lowest, hasRested, resetsLeft } = game;
    if (seen.size === seen.add(keyOf(game, piece)).size) return;
    const isLocked = game.lockAt <= game.time;
    stops.push({
      piece: { ...piece },
      lastMove,
      lowest,
      hasRested,
      resetsLeft,
      isLocked,
      before,
      action,
      times,
    });
  };
  const goTo = (stop: Stop): void => {
    ({ x: piece.x, y: piece.y, turn: piece.turn, shape: piece.shape } = stop.piece);
    ({ lowest: game.lowest, hasRested: game.hasRested, resetsLeft: game.resetsLeft } = stop);
  };
  const sink = (stop: Stop, most: number): void => {
    goTo(stop);
    const rows = lacks.includes('softDrop') ? 0 : lower(game, piece, most);
    if (rows === 0) return;
    settle(game, piece, 'slide', false);
    arrive(stop, 'softDrop', rows);
  };
  const leave = (stop: Stop): void => {
    for (const action of steering) {
      goTo(stop);
      if (steer(game, action)) arrive(stop, action, 1);
    }
    sink(stop, Infinity);
  };

  arrive(null, 'softDrop', 0);
  for (const stop of stops) {
    yield stop;
    if (!stop.isLocked) leave(stop);
  }
  if (sinksAtOnce) return;
  const simple = stops.length;
  for (let index = 0; index < stops.length; index++) {
    const stop = stops[index];
    if (index >= simple) yield stop;
    if (stop.isLocked) continue;
    if (index >= simple) leave(stop);
    // Nothing differs from row to row in the open air.
    sink(stop, Math.max(1, stop.piece.y - game.stack.height - 2));
  }
}

function actionsTo(game: GameState, end: Stop): Action[] {
  const actions: Action[] = [];
  for (let stop: Stop | null = end; stop; stop = stop.before) {
    actions.unshift(...Array<Action>(stop.times).fill(stop.action));
  }
  if (!game.rules.hardDrop) return locksWhenBlocked(game) ? [...actions, 'softDrop'] : actions;
  if (end.isLocked && end.action !== 'softDrop') return actions;
  while (actions.at(-1) === 'softDrop') actions.pop();
  return [...actions, 'hardDrop'];
}

/** Each lock, and a way to have it written out. The same one may come again, by a longer path. */
function* locksOf(
  state: GameState,
  holds: boolean,
  limits: Limits,
): Generator<[Landing, () => Move]> {
  if (!state.steered || (holds && (!canHold(state) || limits.lacks.includes('hold')))) return;
  const game = copyOfState({ ...state, tape: null });
  if (holds) hold(game, state.steered);
  if (!game.steered) return;

  for (const stop of stopsOf(game, game.steered, limits)) {
    const { piece } = stop;
    if (game.stack.fits(piece.shape, piece.x, piece.y - 1)) continue;
    game.lastMove = stop.lastMove;
    const spin = spinOf(game, piece);
    yield [
      landingOf(piece, spin),
      (): Move => ({
        type: piece.type,
        cells: cellsOf(game, piece),
        spin,
        hold: holds,
        actions: [...(holds ? (['hold'] as const) : []), ...actionsTo(game, stop)],
      }),
    ];
  }
}

/** Each different lock, by its landing. Of two that are the same, the one without a hold is kept. */
export function movesOf(game: GameState, limits = NO_LIMITS): Map<Landing, Move> {
  const moves = new Map<Landing, Move>();
  for (const flag of [0, HOLDS]) {
    for (const [place, write] of locksOf(game, flag === HOLDS, limits)) {
      if (!moves.has(place) && !moves.has(place | flag)) moves.set(place | flag, write());
    }
  }
  return moves;
}

/** The move for one landing, with a hold if the steered piece cannot make it. */
export function moveTo(game: GameState, wanted: Landing, limits = NO_LIMITS): Move | undefined {
  const isOwn = placementOf(wanted).type === game.steered?.type;
  for (const holds of isOwn ? [false, true] : [true]) {
    for (const [place, write] of locksOf(game, holds, limits)) {
      if (place === (wanted & ~HOLDS)) return write();
    }
  }
  return undefined;
}
