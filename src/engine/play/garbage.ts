import { roll } from '../random.js';
import { dueLines } from '../snapshot.js';
import type { GameState } from '../state.js';
import { MILLISECOND } from '../time.js';
import { raiseRow } from './rows.js';

/** Far more than any well survives. The limit keeps a save small. */
export const MAX_INCOMING = 1000;

export function queueGarbage(game: GameState, lines: number): void {
  const accepted = Math.min(lines, MAX_INCOMING - game.incomingLines);
  game.stats.received += lines;
  game.incomingLines += accepted;
  if (accepted === 0) return;
  const { garbageDelay, garbageMess } = game.rules;
  const { cols } = game.setup;
  const delay = garbageDelay > 0 && { dueAt: game.time + garbageDelay * MILLISECOND };
  let batch = { lines: 0, hole: roll(game.holes, cols), ...delay };
  game.incoming.push(batch);
  for (let line = 0; line < accepted; line++) {
    if (line > 0 && garbageMess > 0 && roll(game.holes, 100) < garbageMess) {
      batch = { ...batch, lines: 0, hole: (batch.hole + 1 + roll(game.holes, cols - 1)) % cols };
      game.incoming.push(batch);
    }
    batch.lines++;
  }
  game.changes?.push({ type: 'garbage', detail: accepted });
}

/** Takes the oldest incoming line off the queue, and returns its hole. */
function takeLine(game: GameState): number {
  const { incoming } = game;
  game.incomingLines--;
  const { hole } = incoming[0];
  if (--incoming[0].lines === 0) incoming.shift();
  return hole;
}

/** A broken chain's lines go as three attacks, and so arrive with three gaps. */
export function inThirds(lines: number): number[] {
  const third = Math.round(lines / 3);
  return [third, third, lines - 2 * third];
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
  const lines = Math.min(game.rules.garbageCap, dueLines(game));
  if (lines > 0) game.changes?.push({ type: 'rise', detail: lines });
  for (let risen = 0; risen < lines; risen++) {
    if (!raiseRow(game, takeLine(game))) return false;
  }
  return true;
}
