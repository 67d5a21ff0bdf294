/** The most milliseconds that count between two readings. */
const LONGEST_STEP = 1000;

/**
 * A clock for players' deadlines, to be read several times a second. Setting the time of day does
 * not move it, and it leaves out a stall of the server, during which no player could be heard.
 * @returns {() => number}
 */
export function createClock() {
  let counted = 0;
  let readAt = performance.now();
  return () => {
    const now = performance.now();
    counted += Math.min(now - readAt, LONGEST_STEP);
    readAt = now;
    return counted;
  };
}
