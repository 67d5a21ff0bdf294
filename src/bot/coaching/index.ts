// What the coach knows, as functions of a game or a replay.
export { inSlices } from '../work.js';
export { Adviser } from './advice.js';
export { analyse } from './analysis.js';
export { isSameLock } from './locks.js';
export { joined, stepsOf } from './steps.js';

export type { Limits } from '../moves/limits.js';
export type { Advice } from './advice.js';
export type { Analysis, Finding, Moment } from './analysis.js';
export type { Placed } from './locks.js';
export type { Step } from './steps.js';
