/** How many columns are set in each row of up to 16. */
export const COUNTS = new Uint8Array(1 << 16);

for (let bits = 1; bits < COUNTS.length; bits++) COUNTS[bits] = COUNTS[bits >> 1] + (bits & 1);

export const lowestColumn = (bits: number): number => 31 - Math.clz32(bits & -bits);
