import type { Deed } from '../../element/board/deed.js';
import type { Cell } from '../../engine/events.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { CueName } from '../contract.js';

export interface Cue {
  name: CueName;
  count: number;
  /** From -1 at the left to 1 at the right. */
  pan?: number;
  /** For a move that is played by ear: the row, from 1, in which the piece would land. */
  height?: number;
}

/** Even a lock at the wall is heard in both ears. */
const WIDTH = 0.7;

const panOf = (cells: Cell[], cols: number): number =>
  (2 * (cells.reduce((sum, { col }) => sum + col, 0) / 4 + 0.5)) / cols - 1;

/** Places a move's cue by its piece's column, and pitches it by where that would land. */
export const placeOfMove = ({ ghost, cols, rows }: Snapshot): Partial<Cue> =>
  ghost ? { pan: panOf(ghost, cols), height: rows - Math.max(...ghost.map(({ row }) => row)) } : {};

/** `backToBack` is the length of the run that the deed has left. */
export function cuesOf(
  { lock, drop, clear, level, garbage, rise }: Deed,
  cols: number,
  backToBack: number,
): Cue[] {
  const isSpin = lock !== undefined && lock.spin !== 'none';
  const cues: (Cue | false | 0 | undefined)[] = [
    lock && {
      name: drop === undefined ? 'lock' : 'drop',
      count: 1,
      pan: panOf(lock.cells, cols) * WIDTH,
    },
    isSpin
      ? { name: 'spin', count: clear?.count ?? 0 }
      : clear && { name: 'clear', count: clear.count },
    clear?.combo && { name: 'combo', count: clear.combo },
    clear?.backToBack && { name: 'back-to-back', count: backToBack },
    clear?.perfect && { name: 'all-clear', count: 1 },
    level !== undefined && { name: 'level', count: level },
    garbage && { name: 'garbage', count: garbage },
    rise && { name: 'rise', count: rise },
  ];
  return cues.flatMap((cue) => cue || []);
}
