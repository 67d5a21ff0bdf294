import { isRun } from '../../engine/goals.js';
import type { Thing } from '../../engine/goals.js';
import { PIECE_TYPES } from '../../engine/pieces.js';
import { COUNTS } from '../bits.js';
import { I, T } from '../moves/forms.js';
import { GREY } from '../position.js';
import type { Position } from '../position.js';

// Quick proofs that a goal is out of reach. None of them may ever rule out a real solution.

/** The piece that makes one of a thing, and the fewest rows that it clears. */
export const MAKERS: Partial<Record<Thing, [piece: number, rows: number]>> = {
  four: [I, 4],
  't-spin': [T, 1],
  'mini t-spin': [T, 1],
  't-spin single': [T, 1],
  't-spin double': [T, 2],
  't-spin triple': [T, 3],
};

/** How many rows lack each number of cells. */
const lacking = new Int32Array(17);

/** Whether these pieces have cells enough to fill so many rows, taking the fullest first. */
export function canFill(
  position: Position,
  count: number,
  pieces: number,
  onlyGrey: boolean,
): boolean {
  const { rows, height, full, ground } = position;
  lacking.fill(0);
  for (let y = 0; y < height; y++) {
    if (!onlyGrey || rows[y] & GREY) lacking[ground.cols - COUNTS[rows[y] & full]]++;
  }
  let left = count;
  let cells = 0;
  for (let gaps = 1; gaps <= ground.cols && left > 0; gaps++) {
    const taken = gaps === ground.cols && !onlyGrey ? left : Math.min(left, lacking[gaps]);
    cells += taken * gaps;
    left -= taken;
  }
  return left === 0 && cells <= pieces * 4;
}

const stock = new Int32Array(PIECE_TYPES.length);

/** How many of each kind could be among the next pieces played. With hold, that sees one further. */
export function stockOf({ ground, index, held }: Position, pieces: number): Int32Array {
  const end = Math.min(ground.queue.length, index + pieces + Number(ground.hasHold && held < 0));
  stock.fill(0);
  if (held >= 0) stock[held]++;
  for (let at = index; at < end; at++) stock[ground.queue[at]]++;
  return stock;
}

/** The rows that an all clear by exactly so many pieces would clear. It may be no whole number. */
function rowsToClear({ rows, height, full, ground }: Position, pieces: number): number {
  let cells = pieces * 4;
  for (let y = 0; y < height; y++) cells += COUNTS[rows[y] & full];
  return cells / ground.cols;
}

/**
 * Whether exactly so many pieces could empty the well. No piece can lie across two columns of which
 * every row has one filled, so the room on each side must be a whole number of pieces.
 */
function canEmpty(position: Position, pieces: number): boolean {
  const { rows, height, full } = position;
  const lines = rowsToClear(position, pieces);
  let used = 0;
  let barriers = full >> 1;
  for (let y = 0; y < height; y++) {
    used += Number(rows[y] !== 0);
    barriers &= rows[y] | (rows[y] >> 1);
  }
  if (!Number.isInteger(lines) || used > lines) return false;
  for (barriers = height < lines ? 0 : barriers; barriers !== 0; barriers &= barriers - 1) {
    const left = ((barriers & -barriers) << 1) - 1;
    let room = 0;
    for (let y = 0; y < height; y++) room += COUNTS[~rows[y] & left];
    if (room % 4 !== 0) return false;
  }
  return true;
}

/** False if no all clear can come within so many pieces. */
function canEmptyWithin(position: Position, pieces: number): boolean {
  for (let used = pieces; used > 0; used--) if (canEmpty(position, used)) return true;
  return false;
}

/** False if `count` of the thing cannot be made. If `isLast`, an all clear must come with the last piece. */
export function mayMake(
  position: Position,
  thing: Thing,
  count: number,
  pieces: number,
  isLast: boolean,
): boolean {
  if (pieces === 0) return false;
  if (thing === 'point') return true;
  if (thing === 'all clear') return (isLast ? canEmpty : canEmptyWithin)(position, pieces);
  if (isRun(thing)) {
    // A run's first clear counts as 0.
    const clears = Math.max(1, count + 1 - (thing === 'combo' ? position.streak : position.chain));
    return clears <= pieces && canFill(position, clears, pieces, false);
  }
  const maker = MAKERS[thing];
  if (!maker) return canFill(position, count, pieces, thing === 'garbage');
  return (
    canFill(position, count * maker[1], pieces, false) &&
    stockOf(position, pieces)[maker[0]] >= count
  );
}
