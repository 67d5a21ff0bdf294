export { readFumen } from './read.js';

export type { FumenPage } from './read.js';
