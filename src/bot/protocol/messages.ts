import { PIECE_TYPES, points } from '../../engine/pieces.js';
import type { PieceType, Point, Spin } from '../../engine/pieces.js';
import type { RuleSet } from '../../engine/rules/rule-set.js';
import { superRotation } from '../../engine/super-rotation.js';
import { landingOf, placementOf, spinOf, SPINS } from '../moves/forms.js';
import type { Landing } from '../moves/forms.js';

// The Tetris Bot Protocol, with its randomizer extension: github.com/tetris-bot-protocol/tbp-spec

export const COLS = 10;
export const ROWS = 40;
export const VISIBLE_ROWS = 20;

const ORIENTATIONS = ['north', 'east', 'south', 'west'];

export interface ProtocolMove {
  location: { type: PieceType; orientation: string; x: number; y: number };
  spin: Spin;
}

export interface Start {
  type: 'start';
  hold: PieceType | null;
  queue: PieceType[];
  combo: number;
  back_to_back: boolean;
  /** From the floor up. */
  board: (string | null)[][];
  randomizer?: { type: string; bag_state?: PieceType[] };
  /** Our own addition: the clears in the back-to-back chain, where its length matters. */
  chain?: number;
}

/**
 * The protocol has no word for kicks, spins or attacks. These are sent where they are not
 * `modern`'s, and other bots ignore them.
 */
export interface RulesMessage extends Partial<Pick<RuleSet, 'kicks' | 'spins' | 'attack'>> {
  type: 'rules';
  randomizer?: string;
}

export type ToBot =
  | Start
  | RulesMessage
  | { type: 'play'; move: ProtocolMove }
  | { type: 'new_piece'; piece: PieceType }
  | { type: 'suggest' | 'stop' | 'quit' };

export type FromBot =
  | { type: 'info'; name: string; version: string; author: string; features: string[] }
  | { type: 'ready' }
  | { type: 'error'; reason: string }
  | { type: 'suggestion'; moves: ProtocolMove[] };

/** The protocol's centre of a piece, in the piece's box, for each turn. */
const CENTRES: Partial<Record<PieceType, Point[]>> = {
  I: points(1, 2, 2, 2, 2, 1, 1, 1),
  O: points(0, 0, 0, 1, 1, 1, 1, 0),
};

const centreOf = (type: PieceType, turn: number): Point => CENTRES[type]?.[turn] ?? { x: 1, y: 1 };

export function writeMove(place: Landing): ProtocolMove {
  const { type, turn, x, y } = placementOf(place);
  const centre = centreOf(type, turn);
  const location = { type, orientation: ORIENTATIONS[turn], x: x + centre.x, y: y + centre.y };
  return { location, spin: SPINS[spinOf(place)] };
}

/** Undefined if it is no move, or lies outside the board. */
export function readMove(move: ProtocolMove | undefined): Landing | undefined {
  const turn = ORIENTATIONS.indexOf(move?.location?.orientation ?? '');
  if (!move || turn < 0 || !PIECE_TYPES.includes(move.location.type)) return undefined;
  const { type } = move.location;
  const shape = superRotation.shapes[type][turn];
  const x = move.location.x - centreOf(type, turn).x;
  const y = move.location.y - centreOf(type, turn).y;
  const isInside =
    x + shape.left >= 0 && x + shape.right < COLS && y + shape.bottom >= 0 && y + shape.top < ROWS;
  if (!isInside || !Number.isInteger(x) || !Number.isInteger(y)) return undefined;
  const spin = SPINS.includes(move.spin) ? move.spin : 'none';
  return landingOf({ type, turn, shape, x, y }, spin);
}
