import { roll } from '../random.js';
import type { Clear } from '../rules/rule-set.js';
import type { GameState } from '../state.js';
import { raiseRow } from './rows.js';

const ATTACKS = { none: [0, 1, 2, 4], mini: [0, 1], full: [2, 4, 6] };
const COMBO_ATTACKS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_BOARD_ATTACK = 10;
export const MAX_RISE = 8;

/** Far more than any well survives. The limit keeps a save small. */
export const MAX_INCOMING = 1000;

export function queueGarbage(game: GameState, lines: number): void {
  const accepted = Math.min(lines, MAX_INCOMING - game.incomingLines);
  game.stats.received += lines;
  game.incomingLines += accepted;
  if (accepted > 0) {
    game.incoming.push({ lines: accepted, hole: roll(game.holes, game.setup.cols) });
    game.changes?.push({ type: 'garbage', detail: accepted });
  }
}

/** Takes the oldest incoming line off the queue, and returns its hole. */
function takeLine(game: GameState): number {
  const { incoming } = game;
  game.incomingLines--;
  const { hole } = incoming[0];
  if (--incoming[0].lines === 0) incoming.shift();
  return hole;
}

export function attackOf({ count, spin, combo, backToBack, perfect }: Clear): number {
  return (
    ATTACKS[spin][count - 1] +
    COMBO_ATTACKS[Math.min(combo, COMBO_ATTACKS.length - 1)] +
    (backToBack ? 1 : 0) +
    (perfect ? EMPTY_BOARD_ATTACK : 0)
  );
}

/** An attack cancels incoming lines one for one, and the rest is sent. */
export function attack(game: GameState, strength: number): void {
  let lines = strength;
  for (; lines > 0 && game.incoming.length > 0; lines--) takeLine(game);
  game.sent += lines;
  if (lines > 0) game.changes?.push({ type: 'garbage-send', detail: { lines } });
}

/** Returns false if the garbage would push cells out of the hidden rows. */
export function raiseGarbage(game: GameState): boolean {
  const lines = Math.min(MAX_RISE, game.incomingLines);
  if (lines > 0) game.changes?.push({ type: 'rise', detail: lines });
  for (let risen = 0; risen < lines; risen++) {
    if (!raiseRow(game, takeLine(game))) return false;
  }
  return true;
}
