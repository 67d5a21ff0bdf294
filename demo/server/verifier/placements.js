import { createHash } from 'node:crypto';
import { readReplay } from 'tetris-game-element/engine';

/**
 * A digest of where each piece locked, which no change of keys or timing alters.
 * @param {string} replay
 */
export function placementsOf(replay) {
  const hash = createHash('sha256');
  for (const { lock } of readReplay(replay)) hash.update(JSON.stringify([lock.type, lock.cells]));
  return hash.digest('base64');
}
