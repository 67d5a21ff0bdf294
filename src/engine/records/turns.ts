import type { GameEvents } from '../events.js';
import { gameOf } from '../game.js';
import type { Game } from '../game.js';
import { begin } from '../play/loop.js';
import { copyOfState, listen } from '../state.js';
import type { GameState } from '../state.js';
import { MILLISECOND, NEVER } from '../time.js';
import { openReplay, Playback } from './playback.js';
import type { Replay } from './playback.js';

export interface Turn {
  /** A copy of the game as the piece's turn began, with no key down. */
  game: Game;
  lock: GameEvents['piece-lock'];
  /** That time in milliseconds, as `seek()` takes it. */
  at: number;
}

const NO_KEYS = { shifts: [], shiftAt: NEVER, softDropHeld: false, softDropping: false };

function* turnsOf(replay: Replay): Generator<Turn, void, void> {
  const playback = new Playback(replay);
  const { game } = playback;
  const starts: GameState[] = [];
  const locks: Turn['lock'][] = [];
  game.onTurn = (): void =>
    void starts.push(
      copyOfState({ ...game, ...NO_KEYS, waitsForBot: null, elapsed: game.time / MILLISECOND }),
    );
  listen(game, (changes) => {
    for (const change of changes) if (change.type === 'piece-lock') locks.push(change.detail);
  });
  begin(game);
  for (let isLast = false; !isLast; playback.step()) {
    isLast = playback.done;
    for (const lock of locks.splice(0)) {
      const start = starts.shift() as GameState;
      yield { game: gameOf(start), lock, at: start.elapsed };
    }
  }
}

/** Each locked piece of a replay, in turn. Throws at once if the replay is bad. */
export function readReplay(replay: string | null): Generator<Turn, void, void> {
  return turnsOf(openReplay(replay));
}
