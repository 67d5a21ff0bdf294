export { MAX_PAGES, readFumen, requireFewPages } from './read.js';

export type { FumenPage } from './read.js';
