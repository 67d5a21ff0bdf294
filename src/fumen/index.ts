export { fromFumen } from './from-fumen.js';
export { toFumen } from './to-fumen.js';
export type { Position } from './positions/position.js';
