// The engine's parsers, with which a tag reads its settings and its stored data.
export { readRows } from '../engine/options/cells.js';
export {
  fieldsOf,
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
