import fc from 'fast-check';

/** `npm run fuzz` sets this to the number of times longer that each property should run. */
export const FUZZ = Number(globalThis.process?.env.FUZZ ?? globalThis.FUZZ ?? 0);

/** Quick and the same each time, unless fuzzing. A failure prints the seed that repeats it. */
export const check = (property, numRuns = 15) =>
  fc.assert(property, FUZZ ? { numRuns: numRuns * FUZZ } : { seed: 20, numRuns });
