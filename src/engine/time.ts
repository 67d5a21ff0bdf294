/** The engine counts whole microseconds, so that every machine agrees on every deadline. */
export type Micros = number;

export const MILLISECOND: Micros = 1000;
export const SECOND: Micros = 1000 * MILLISECOND;
export const NEVER: Micros = Infinity;
