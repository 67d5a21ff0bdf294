import { fewestPresses } from '../finesse.js';
import type { Press } from '../finesse.js';
import type { Piece, Placement } from '../pieces.js';
import type { GameState } from '../state.js';
import { MILLISECOND } from '../time.js';
import type { Micros } from '../time.js';
import { plainInterval } from './gravity.js';
import { kick } from './movement.js';
import { delayOf } from './repeat-delays.js';

/** The longest that someone who knows the presses takes over each. */
const PACE = 200 * MILLISECOND;

/** Every place that a new piece may be in, as the same presses are made quickly or slowly. */
class Rehearsal {
  readonly #game: GameState;
  readonly #entry: number;
  readonly #places: Placement[];
  #time: Micros = 0;

  constructor(game: GameState, { type }: Piece) {
    const { rules, setup, stack } = game;
    const shape = rules.rotation.shapes[type][0];
    const start = {
      type,
      turn: 0,
      shape,
      ...rules.rotation.spawnPoint(type, setup.rows, setup.cols),
    };
    const inView = start.y - Math.min(rules.entryDrop, start.y + shape.top + 1 - setup.rows);
    while (start.y > inView && stack.fits(shape, start.x, start.y - 1)) start.y--;
    this.#game = game;
    this.#entry = start.y;
    this.#places = [start];
  }

  /** Returns false if, at some pace, the press is blocked or the piece locks before it. */
  press({ action, toWall }: Press): boolean {
    const { rules, stack, setup } = this.#game;
    if (!this.#wait(PACE)) return false;
    if (action === 'rotateRight' || action === 'rotateLeft') {
      const room = { rules, stack, falling: [] };
      return this.#places.every(
        (place) => kick(room, place, action === 'rotateRight' ? 1 : 3) >= 0,
      );
    }
    const direction = action === 'left' ? -1 : 1;
    const [{ x, shape }] = this.#places;
    const toGo = direction < 0 ? x + shape.left : setup.cols - 1 - x - shape.right;
    for (let column = 0; column < (toWall ? toGo : 1); column++) {
      if (column > 0 && !this.#wait(delayOf(this.#game, column === 1 ? 'das' : 'arr'))) {
        return false;
      }
      if (
        !this.#places.every((place) => stack.fits(place.shape, (place.x += direction), place.y))
      ) {
        return false;
      }
    }
    return true;
  }

  /** Whether a drop from each of the places ends where this piece is. */
  endsAt(piece: Placement): boolean {
    return this.#places.every(
      ({ turn, shape, x, y }) =>
        turn === this.#places[0].turn &&
        x + shape.left === piece.x + piece.shape.left &&
        this.#game.stack.landing(shape, x, y) + shape.bottom === piece.y + piece.shape.bottom,
    );
  }

  /** Adds the places that gravity may bring the piece to. Returns false if it may lock meanwhile. */
  #wait(time: Micros): boolean {
    const { rules, stack } = this.#game;
    const interval = plainInterval(this.#game);
    // Where several pieces fall at once, the player may get one at any height.
    const rows =
      rules.followAfter < Infinity ? Infinity : Math.floor((this.#time += time) / interval);
    const lowest = this.#entry - rows;
    const places = this.#places;
    for (const place of places) {
      const { turn, shape, x, y } = place;
      const isResting = !stack.fits(shape, x, y - 1);
      const mayLock =
        rules.lockDelay === null ? y > lowest : rules.lockDelay <= time && interval < Infinity;
      if (isResting && mayLock) return false;
      const isKnown = (other: Placement): boolean =>
        other.turn === turn && other.x === x && other.y === y - 1;
      if (!isResting && y > lowest && !places.some(isKnown)) places.push({ ...place, y: y - 1 });
    }
    return true;
  }
}

/**
 * Null unless the piece has taken more presses than it needed. Fewer must bring it to the same
 * place over this stack, under this gravity and with the player's handling.
 */
export function shorterWay(game: GameState, piece: Piece): readonly Press[] | null {
  const fewest = !game.wasSoftDropped && fewestPresses(game.rules, game.setup.cols, piece);
  if (!fewest || game.presses <= fewest.length) return null;
  const rehearsal = new Rehearsal(game, piece);
  return fewest.every((press) => rehearsal.press(press)) && rehearsal.endsAt(piece) ? fewest : null;
}
