import { CELL_LETTERS } from '../pieces.js';
import type { Piece, PieceType } from '../pieces.js';
import { createRandom, roll } from '../random.js';
import { RANDOMIZERS } from '../randomizers.js';
import type { GameState } from '../state.js';

export const MAX_PREVIEWS = 6;

export function fillPreviews({ next, dealer, dealt, setup, rules, mode }: GameState): void {
  while (next.length < MAX_PREVIEWS) {
    const index = dealt + next.length;
    if (index < setup.queue.length) dealer.last = setup.queue[index] as PieceType;
    else if (mode.queueOnly) return;
    else dealer.last = RANDOMIZERS[rules.randomizer](dealer);
    next.push(dealer.last);
  }
}

/** Takes the next piece, unless a puzzle's queue has run out. */
export function deal(game: GameState): PieceType | undefined {
  const type = game.next.shift();
  if (type) game.dealt++;
  if (type) game.sinceI = type === 'I' ? 0 : game.sinceI + 1;
  fillPreviews(game);
  return type;
}

/** The colour of the piece dealt `ordinal`th. It needs no state, so previews can show it. */
export function colorOf(
  { rules: { paints }, setup }: GameState,
  type: PieceType,
  ordinal: number,
): number {
  const letter = paints
    ? paints[roll(createRandom(setup.seed, `paint ${ordinal}`), paints.length)]
    : type;
  return CELL_LETTERS.indexOf(letter);
}

/** A piece where it first appears. */
export function createPiece(game: GameState, type: PieceType): Piece {
  const { rotation } = game.rules;
  const { x, y } = rotation.spawnPoint(type, game.setup.rows, game.setup.cols);
  return {
    type,
    turn: 0,
    shape: rotation.shapes[type][0],
    x,
    y,
    color: colorOf(game, type, game.dealt),
    fallen: 0,
  };
}
