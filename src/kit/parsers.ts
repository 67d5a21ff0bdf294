// The engine's parsers, with which a tag reads its settings and its stored data.
export { readGoals, THINGS, writeGoals } from '../engine/goals.js';
export type { Goal, Thing } from '../engine/goals.js';
export { parseGrid, readRows, withoutFullRows } from '../engine/options/cells.js';
export { isPattern, parseQueue } from '../engine/options/queue.js';
export { seal, unseal } from '../engine/records/envelope.js';
export { hash } from '../engine/random.js';
export { contradicts } from '../engine/target.js';
export {
  fieldsOf,
  isBlank,
  keysOf,
  listOf,
  oneOf,
  refuse,
  text,
  tidy,
  trueOrFalse,
  wholeNumber,
} from '../engine/options/parsers.js';
export { PIECE_TYPES } from '../engine/pieces.js';

export type { Given, Problem } from '../engine/options/resolve.js';
export { MAX_SIZE, MIN_SIZE } from '../engine/options/sizes.js';
