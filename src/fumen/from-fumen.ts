import { parsePosition, withFloorRows } from './positions/position.js';
import type { WholePosition } from './positions/position.js';
import { readFumen } from './reading/read.js';

/**
 * A position for each page of a fumen, or of a link that holds one.
 * @throws RangeError if it is cut, damaged or too long.
 */
export function fromFumen(text: string): WholePosition[] {
  return readFumen(text).map(({ board, piece, queue, held, comment }) => ({
    ...parsePosition({ held, comment }),
    ...withFloorRows([...board], piece),
    queue,
  }));
}
