// Whether a puzzle can be solved, for one queue or for each that a pattern gives.
export { inSlices } from '../work.js';
export { checkPuzzle } from './check.js';
export type { Tally, Verdict } from './check.js';
