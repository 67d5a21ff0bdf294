import type { Action } from '../../engine/actions.js';
import type { GameEvents } from '../../engine/events.js';
import { Game, stateOf } from '../../engine/game.js';
import { refuse } from '../../engine/options/parsers.js';
import { openReplay } from '../../engine/records/playback.js';
import { readReplay } from '../../engine/records/turns.js';
import { requireFewPages } from '../reading/read.js';
import { parsePosition, withFloorRows } from './position.js';
import type { WholePosition } from './position.js';

type Lock = Pick<GameEvents['piece-lock'], 'type' | 'cells'>;

/** The game as it stands, and the piece that is then placed. */
function positionOf(game: Game, lock: Lock | undefined): WholePosition {
  const { setup, mode, stack, steered, next, held, dealt } = stateOf(game);
  const piece = lock && {
    type: lock.type,
    cells: lock.cells.map(({ row, col }) => ({ x: col, y: setup.rows - 1 - row })),
  };
  const coming = mode.queueOnly ? setup.queue.slice(dealt) : next.join('');
  return {
    ...parsePosition({ cols: setup.cols, held, queue: (steered?.type ?? '') + coming }),
    ...withFloorRows(stack.toRows(stack.height), piece ?? null, setup.rows),
  };
}

/** A position for each piece, or for the start if none was placed. The first of a puzzle has its goal. */
export function positionsOfReplay(replay: string): WholePosition[] {
  const positions: WholePosition[] = [];
  for (const { game, lock } of readReplay(replay)) {
    requireFewPages(positions.push(positionOf(game, lock)));
  }
  const { setup } = openReplay(replay);
  const [first = positionOf(new Game(setup), undefined), ...rest] = positions;
  const { mode, goal, target } = setup;
  return [mode === 'puzzle' ? parsePosition({ ...first, goal, target }) : first, ...rest];
}

/** The same for moves from `solve()` or `suggest()`. The game is left as it is. */
export function positionsOfMoves(
  start: Game,
  moves: readonly { actions: readonly Action[] }[],
): WholePosition[] {
  // Through its save, since it may be the element, or come from another copy of the engine.
  const game = Game.load(start.save());
  let lock: Lock | undefined;
  game.on('piece-lock', (detail) => (lock = detail));
  const positions = moves.map(({ actions }, index) => {
    const before = game.clone();
    lock = undefined;
    for (const action of actions) game.perform(action);
    // Some rules lock a piece, or bring the next, only after a delay.
    while (!game.over && (!lock || !stateOf(game).steered) && game.wakeIn < Infinity) {
      game.advance(game.wakeIn);
    }
    return positionOf(before, lock ?? refuse(`Move ${index + 1} places no piece.`));
  });
  return positions.length > 0 ? positions : [positionOf(game, undefined)];
}
