import { MAX_SIZE } from '../../engine/options/sizes.js';
import { HIDDEN_ROWS } from '../../engine/stack.js';
import { lowestColumn } from '../bits.js';
import type { Position } from '../position.js';
import {
  FORMS,
  FULL_SPIN,
  HOLDS,
  landing,
  LOOKS,
  MINI_SPIN,
  NO_PIECE,
  NO_SPIN,
  T,
} from './forms.js';

// Finds where a new piece can lock, a whole row of places at a time. Each table has a number for
// each turn and row, with a bit for each column.

/** Kicks look this many rows under the floor and over the top. */
const MARGIN = 5;
const STRIDE = MAX_SIZE + HIDDEN_ROWS + 4 * MARGIN;
/** With this much air under a new piece, it gets to every turn and column above the stack. */
const CLEAR_AIR = 5;
const FAR_KICK = 4;

/** Where the piece fits. */
const free = new Int32Array(4 * STRIDE);
/** Where it can get. */
const reached = new Int32Array(4 * STRIDE);
/** From where its turns have been tried. */
const tried = new Int32Array(4 * STRIDE);
/** Where it can get by a turn, and by the last kick of one. */
const turned = new Int32Array(4 * STRIDE);
const kickedFar = new Int32Array(4 * STRIDE);

const floorOf = (turn: number): number => turn * STRIDE + MARGIN;
const shifted = (bits: number, by: number): number => (by < 0 ? bits >> -by : bits << by);

function markFree({ rows, ground }: Position, piece: number, turn: number, top: number): void {
  const { cells, width } = FORMS[piece * 4 + turn];
  const inside = (1 << (ground.cols - width + 1)) - 1;
  const floor = floorOf(turn);
  for (let y = 0; y <= top; y++) {
    const blocked =
      (rows[y + cells[1]] >> cells[0]) |
      (rows[y + cells[3]] >> cells[2]) |
      (rows[y + cells[5]] >> cells[4]) |
      (rows[y + cells[7]] >> cells[6]);
    free[floor + y] = ~blocked & inside;
    reached[floor + y] = 0;
  }
}

/** Adds all that shifts and soft drops lead to, from these places. */
function spread(from: number, places: number): void {
  for (let at = from, bits = places; (bits & ~reached[at]) !== 0; bits &= free[--at]) {
    const room = free[at];
    for (let last = 0; bits !== last && bits !== room;) {
      last = bits;
      bits |= ((bits << 1) | (bits >> 1)) & room;
    }
    reached[at] |= bits;
  }
}

/** Tries one way of turning from a row of places. Returns whether that led anywhere new. */
function turnFrom(places: number, to: number, kicks: Int32Array, count: number): boolean {
  let isNew = false;
  for (let kick = 0, left = places; kick < count && left !== 0; kick++) {
    const at = to + kicks[kick * 2 + 1];
    const arrivals = shifted(left, kicks[kick * 2]) & free[at];
    left &= ~shifted(arrivals, -kicks[kick * 2]);
    turned[at] |= arrivals;
    // Only the quarter turns have five offsets.
    if (kick === FAR_KICK && count === FAR_KICK + 1) kickedFar[at] |= arrivals;
    if ((arrivals & ~reached[at]) === 0) continue;
    spread(at, arrivals);
    isNew = true;
  }
  return isNew;
}

function turnEverywhere({ ground }: Position, piece: number, top: number): void {
  for (let turn = 0; turn < 4; turn++) {
    for (let at = floorOf(turn), end = at + top + MARGIN; at <= end; at++) {
      tried[at] = turned[at] = kickedFar[at] = 0;
      if (at <= end - MARGIN) continue;
      reached[at] = free[at] = free[end - MARGIN];
    }
  }
  for (let isGrowing = true; isGrowing;) {
    isGrowing = false;
    for (let turn = 0; turn < 4; turn++) {
      const all = FORMS[piece * 4 + turn].kicks;
      const kicks = ground.kicks === true ? all.true : ground.kicks ? all['srs+'] : all.false;
      for (let y = top; y >= 0; y--) {
        const at = floorOf(turn) + y;
        const places = reached[at] & ~tried[at];
        if (places === 0) continue;
        tried[at] |= places;
        for (let quarters = 1; quarters < 4; quarters += ground.halfTurns ? 1 : 2) {
          const offsets = kicks[quarters - 1];

          if (turnFrom(places, floorOf((turn + quarters) & 3) + y, offsets, offsets.length >> 1)) {
            isGrowing = true;
          }
        }
      }
    }
  }
}

/** The places in a row at which a T has three corners filled, or else both of those that it faces. */
function cornered({ rows, full }: Position, turn: number, y: number, isFacing: boolean): number {
  // Shifted by one, so that the left wall has a bit. A T's box may stick out left or below.
  const boxY = turn === 0 ? y - 1 : y;
  const boxX = turn === 1 ? 0 : 1;
  const walls = ~(full << 1);
  const lower = (boxY < 0 ? -1 : (rows[boxY] << 1) | walls) >> boxX;
  const upper = ((rows[boxY + 2] << 1) | walls) >> boxX;
  const above = upper & (upper >> 2);
  const below = lower & (lower >> 2);
  if (!isFacing) return (above & (lower | (lower >> 2))) | (below & (upper | (upper >> 2)));
  return turn === 0 ? above : turn === 2 ? below : (upper & lower) >> (turn === 1 ? 2 : 0);
}

/** Whether turns near the stack could add anything to what straight drops and tucks have found. */
function needsTurns(position: Position, piece: number, top: number): boolean {
  for (let turn = 0; turn < LOOKS[piece]; turn++) {
    for (let y = 0, at = floorOf(turn); y <= top; y++, at++) {
      const room = free[at];
      if (room !== reached[at]) return true;
      const resting = room & ~free[at - 1];
      if (piece === T && resting && resting & cornered(position, turn, y, false)) return true;
    }
  }
  return false;
}

/** Fills the tables. Returns whether turns were tried, which fills them for all four. */
function explore(position: Position, piece: number): boolean {
  const { height, ceiling, ground } = position;
  const looks = LOOKS[piece];
  if (height + CLEAR_AIR <= ceiling) {
    const markAll = (turns: number, top: number): void => {
      for (let turn = 0; turn < turns; turn++) {
        markFree(position, piece, turn, top);
        spread(floorOf(turn) + top, free[floorOf(turn) + top]);
      }
    };
    markAll(looks, height);
    if (looks === 1 || !needsTurns(position, piece, height)) return false;
    markAll(4, height + 2);
    turnEverywhere(position, piece, height + 2);
    return true;
  }
  const top = Math.max(height, ceiling) + MARGIN;
  for (let turn = 0; turn < 4; turn++) markFree(position, piece, turn, top);
  const entry = floorOf(0) + ceiling;
  const bit = 1 << ((ground.cols - FORMS[piece * 4].width) >> 1);
  if (ceiling >= 0 && free[entry] & bit) spread(free[entry - 1] & bit ? entry - 1 : entry, bit);
  turnEverywhere(position, piece, top);
  return true;
}

function addLandings(
  position: Position,
  piece: number,
  flag: number,
  out: Int32Array,
  from: number,
): number {
  const hasTurned = explore(position, piece);
  const maySpin = hasTurned && position.ground.spins !== 'none';
  const looks = LOOKS[piece];
  let count = from;
  for (let turn = 0; turn < looks; turn++) {
    for (let y = 0, at = floorOf(turn); y <= position.height; y++, at++) {
      const twin = hasTurned && looks === 2 ? reached[at + 2 * STRIDE] : 0;
      let resting = (reached[at] | twin) & ~free[at - 1];
      if (resting === 0) continue;
      let spins = maySpin && piece === T ? turned[at] & cornered(position, turn, y, false) : 0;
      const fullSpins = spins && spins & (kickedFar[at] | cornered(position, turn, y, true));
      if (maySpin && position.ground.spins === 'all-mini') {
        const isStuck = ~((free[at] << 1) | (free[at] >> 1) | free[at + 1]);
        spins |= isStuck & (turned[at] | (twin && turned[at + 2 * STRIDE]));
      }
      for (; resting !== 0; resting &= resting - 1) {
        const bit = resting & -resting;
        const spin = fullSpins & bit ? FULL_SPIN : spins & bit ? MINI_SPIN : NO_SPIN;
        out[count++] = landing(piece, turn, lowestColumn(bit), y, spin) | flag;
      }
    }
  }
  return count;
}

/** More than the widest and tallest well can have. */
export const MOST_LANDINGS = 8192;

/**
 * Writes each place at which the new piece, or the one that hold gives, can lock, with the best
 * spin that it can have there. Returns how many there are.
 */
export function findLandings(position: Position, out: Int32Array): number {
  const { current, other } = position;
  const count = current === NO_PIECE ? 0 : addLandings(position, current, 0, out, 0);
  if (other === NO_PIECE || other === current) return count;
  return addLandings(position, other, HOLDS, out, count);
}
