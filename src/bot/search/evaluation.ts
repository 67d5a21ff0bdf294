import { MAX_SIZE } from '../../engine/options/sizes.js';
import { COUNTS, lowestColumn } from '../bits.js';
import { FULL_SPIN, I, NO_SPIN, pieceOf, spinOf, T } from '../moves/forms.js';
import type { Landing } from '../moves/forms.js';
import type { Position } from '../position.js';
import { takeSlot } from './slots.js';
import type { Sketch } from './slots.js';
import type { Weights } from './weights.js';

const sketch: Sketch = { rows: new Int32Array(MAX_SIZE * 2), height: 0, full: 0 };
const heights = new Int32Array(16);

/** Cells on top of a hole count up to this many. */
const DEEPEST_COVER = 5;

/** By how many rows a stack of this height, with all that is coming, would be too near the top. */
function stressOf(position: Position, alert: number, height = position.height): number {
  const room = position.ceiling - position.incoming - height;
  return Math.max(0, Math.min(alert, (position.ground.rows * alert) / 20) - room);
}

/** What the lock that led to a position was worth in itself. */
export function reward(position: Position, place: Landing, weights: Weights): number {
  const { clear, attack } = position;
  const { count } = clear;
  const spin = spinOf(place);
  const waste = pieceOf(place) === T && (spin === NO_SPIN || count === 0) ? weights.wastedT : 0;
  if (count === 0) return waste;
  const relief =
    stressOf(position, weights.alert) * (count * weights.relief + clear.greyRows * weights.digging);
  const value = waste + relief + attack * weights.attack + (clear.perfect ? weights.allClear : 0);
  if (spin === FULL_SPIN) {
    return (
      value +
      (count === 1 ? weights.spinSingle : count === 2 ? weights.spinDouble : weights.spinTriple)
    );
  }
  if (spin !== NO_SPIN) {
    return value + (pieceOf(place) === T ? weights.miniSpin : weights.otherSpin);
  }
  if (count > 2) return value + (count === 4 ? weights.four : weights.triple);
  return value + (count === 2 ? weights.double : weights.single);
}

/** Holes, and how broken the rows are. It leaves each column's height in `heights`. */
function rateRows(cols: number, weights: Weights, stress: number): number {
  const { rows, height, full } = sketch;
  const rightWall = (full + 1) >> 1;
  let covered = 0;
  let breaks = 0;
  let holes = 0;
  let holeRows = 0;
  let overhangs = 0;
  let cover = 0;
  for (let x = 0; x < cols; x++) heights[x] = 0;
  for (let y = height - 1; y >= 0; y--) {
    const row = rows[y];
    for (let tops = row & ~covered; tops !== 0; tops &= tops - 1) {
      heights[lowestColumn(tops)] = y + 1;
    }
    const hidden = covered & ~row;
    covered |= row;
    breaks += COUNTS[(row ^ ((row << 1) | 1)) & full] + (row & rightWall ? 0 : 1) - 2;
    if (hidden === 0) continue;
    const open = ~covered & full;
    const tuckable = hidden & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
    overhangs += COUNTS[tuckable];
    holes += COUNTS[hidden ^ tuckable];
    holeRows++;
    for (let roofs = hidden & rows[y + 1]; roofs !== 0; roofs &= roofs - 1) {
      cover += Math.min(DEEPEST_COVER, heights[lowestColumn(roofs)] - y - 1);
    }
  }
  return (
    breaks * weights.rowBreak +
    holes * weights.hole +
    holeRows * weights.holeRow +
    overhangs * weights.overhang +
    cover * (weights.cover + stress * weights.highCover)
  );
}

/** The lowest column is the well, which is left out of how even the rest is. */
function rateSurface(cols: number, weights: Weights): number {
  const { rows, full } = sketch;
  let well = 0;
  for (let x = 1; x < cols; x++) if (heights[x] < heights[well]) well = x;
  let steps = 0;
  let squares = 0;
  let pits = 0;
  let parity = 0;
  let lastStep = -4;
  for (let x = well === 0 ? 2 : 1, last = heights[x - 1]; x < cols; x++) {
    if (x === well) continue;
    const step = heights[x] - last;
    steps += Math.abs(step);
    squares += Math.min(25, step * step);
    if (step > 1 && lastStep < -1) pits += Math.min(step, -lastStep) - 1;
    last = heights[x];
    lastStep = step;
  }
  if (lastStep < -1) pits += Math.min(4, -lastStep) - 1;
  for (let x = 0; x < cols; x++) parity += x & 1 ? heights[x] & 1 : -(heights[x] & 1);
  let ready = 0;
  while (ready < 4 && (rows[heights[well] + ready] | (1 << well)) === full) ready++;
  const fromWall = Math.min(well, cols - 1 - well);
  const place =
    fromWall === 0
      ? weights.wellAtWall
      : fromWall === 1
        ? weights.wellByWall
        : fromWall === 2
          ? weights.wellThird
          : 0;
  return (
    steps * weights.step +
    squares * weights.cliff +
    pits * weights.pit +
    Math.abs(parity) * weights.parity +
    ready * weights.readyRow +
    place
  );
}

/** What coming garbage would do. Its gap may be in any column, and a game is lost in the middle ones. */
function rateRisk(position: Position, weights: Weights): number {
  const { cols } = position.ground;
  let [sum, middle] = [0, 0];
  for (let x = 0; x < cols; x++) {
    sum += heights[x];
    if (Math.abs(2 * x + 1 - cols) < 4) middle = Math.max(middle, heights[x]);
  }
  const coming = Math.min(4, position.risen + position.incoming);
  return (
    stressOf(position, weights.alert, middle) ** 2 * weights.entry +
    ((coming * sum) / cols) * weights.overGap
  );
}

/** How many Ts are in hand or on their way, up to two. */
function countTs({ ground: { queue }, index, held }: Position, mayDealT: boolean): number {
  let count = Number(held === T) + Number(mayDealT);
  for (let at = index; at < queue.length && count < 2; at++) if (queue[at] === T) count++;
  return count;
}

/** How promising a position is. */
export function evaluate(position: Position, weights: Weights, mayDealT: boolean): number {
  const { rows, height, full, ground, held } = position;
  for (let y = 0; y < height; y++) sketch.rows[y] = rows[y] & full;
  sketch.rows[height] = sketch.rows[height + 1] = 0;
  sketch.height = height;
  sketch.full = full;

  const high = stressOf(position, weights.alert);
  const slotShare = Math.max(0, 1 + high * weights.highSlot * 0.01);
  let value =
    (height + position.risen + position.incoming) * weights.height +
    high * weights.high +
    high * high * weights.danger +
    (position.chain > 0 ? weights.chain : 0) +
    position.chain * weights.charge +
    Math.min(4, position.streak) * weights.streak +
    (held === T ? weights.heldT : held === I ? weights.heldI : 0);

  const ts = countTs(position, mayDealT);
  for (let slots = 0; slots < 2 && weights.doubleSlot > 0; slots++) {
    const before = sketch.height;
    value += takeSlot(sketch, weights) * slotShare * (slots < ts ? 1 : weights.slotWithoutT * 0.01);
    if (sketch.height === before) break;
  }
  value += rateRows(ground.cols, weights, high) + rateSurface(ground.cols, weights);
  return high > 0 || position.risen + position.incoming > 0
    ? value + rateRisk(position, weights)
    : value;
}
