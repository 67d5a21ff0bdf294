export { positionsOfMoves, positionsOfReplay } from './played.js';
export { parsePosition, POSITION_OPTIONS } from './position.js';
export type { Position, WholePosition } from './position.js';
