import type { Move } from '../actions.js';
import type { Placement } from '../pieces.js';
import { createPiece } from '../play/dealing.js';
import { dropDistance, kick } from '../play/movement.js';
import { dropIntoView } from '../play/spawning.js';
import { allows, locksWhenBlocked } from '../play/steering.js';
import { canHold } from '../snapshot.js';
import type { Stack } from '../stack.js';
import type { GameState } from '../state.js';
import { Surface } from './surface.js';

const TURNS: Move[][] = [
  [],
  ['rotateRight'],
  ['rotateLeft'],
  ['rotate180'],
  ['rotateRight', 'rotateRight'],
];
const QUARTERS: Partial<Record<Move, number>> = { rotateRight: 1, rotate180: 2, rotateLeft: 3 };

const ABOVE_THE_WELL = -1000;
const FOUR_LINES = 200;
const SPOILED_SHAFT = -45;

interface Choice {
  value: number;
  actions: Move[];
}

type Rating = (placement: Placement) => number;

/** Whether no column has a gap under a filled cell. */
function isSolid(stack: Stack): boolean {
  return stack.cells
    .subarray(stack.cols, stack.height * stack.cols)
    .every((color, below) => color === 0 || stack.cells[below] > 0);
}

/** In versus, while it is safe, the bot keeps the last column open and waits to clear four lines. */
function createRating(game: GameState): Rating {
  const { stack, setup } = game;
  const attacking =
    game.mode.attacks && stack.cols > 5 && stack.height < setup.rows * 0.6 && isSolid(stack);
  const surface = new Surface(stack, attacking ? stack.cols - 1 : stack.cols);
  return ({ shape, x, y }) => {
    const { value, lines } = surface.rate(shape, x, y);
    const danger = y + shape.top - lines >= setup.rows ? ABOVE_THE_WELL : 0;
    if (!attacking || x + shape.right < stack.cols - 1) return value + danger;
    return value + danger + (lines === 4 ? FOUR_LINES : SPOILED_SHAFT);
  };
}

function finishing(game: GameState, rows: number): Move[] {
  if (game.rules.hardDrop) return ['hardDrop'];
  return Array<Move>(locksWhenBlocked(game) ? rows + 1 : rows).fill('softDrop');
}

/** The actions that drop the steered piece where it is. */
export const dropOf = (game: GameState, piece: Placement): Move[] =>
  finishing(game, dropDistance(game, piece));

/** The best that turning, then shifting, then dropping can do with one piece. */
function bestMove(game: GameState, start: Placement, rate: Rating): Choice {
  let best: Choice = { value: -Infinity, actions: [] };
  const statesTried = new Set<number>();
  for (const turns of start.type === 'O' ? [[]] : TURNS) {
    const piece = { ...start };
    const turned = turns.every(
      (action) => allows(game.rules, action) && kick(game, piece, QUARTERS[action] ?? 0) >= 0,
    );
    if (!turned || statesTried.has(piece.turn)) continue;
    statesTried.add(piece.turn);
    const { x: from, y: height, shape } = piece;
    for (const direction of [-1, 1]) {
      for (
        let x = direction < 0 ? from : from + 1;
        game.stack.fits(shape, x, height);
        x += direction
      ) {
        piece.x = x;
        piece.y = height;
        piece.y -= dropDistance(game, piece);
        const value = rate(piece);
        if (value <= best.value) continue;
        const shifts = Array<Move>(Math.abs(x - from)).fill(direction < 0 ? 'left' : 'right');
        best = { value, actions: [...turns, ...shifts, ...finishing(game, height - piece.y)] };
      }
    }
  }
  return best;
}

/** The actions that place the steered piece, or none between pieces. */
export function planMove(game: GameState): Move[] {
  if (!game.steered) return [];
  const rate = createRating(game);
  // Followers are above the steered piece, and so never in its way.
  const alone = { ...game, falling: [] };
  const move = bestMove(alone, game.steered, rate);
  const otherType = game.held ?? game.next[0];
  if (canHold(game) && game.falling.length === 1 && otherType !== game.steered.type) {
    const other = createPiece(game, otherType);
    if (game.stack.fits(other.shape, other.x, other.y)) {
      dropIntoView(alone, other);
      const swapped = bestMove(alone, other, rate);
      if (swapped.value > move.value) return ['hold', ...swapped.actions];
    }
  }
  // A piece that overlaps the stack, with nowhere to go, can only lock.
  return move.actions.length > 0 ? move.actions : dropOf(alone, game.steered);
}
