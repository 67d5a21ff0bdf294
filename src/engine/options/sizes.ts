/** The fewest and the most rows or columns of a well. */
export const MIN_SIZE = 4;
export const MAX_SIZE = 200;
