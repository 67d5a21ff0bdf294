import { isSameLock } from '../../../bot/coaching/index.js';
import type { Finding } from '../../../bot/coaching/index.js';
import type { TetrisGame } from '../../../element/index.js';
import { createPrivateGame } from '../../private-game.js';
import { marksOf } from '../cells.js';

/** A practice game of the coach's own, from a moment, so that the page's game keeps its result. */
export function createTrial(
  from: TetrisGame,
  { position, better }: Finding,
  onFirstPiece: (isRight: boolean | undefined) => void,
): TetrisGame {
  const { theme, skin, previews, effects, touchControls, dasCut, dropGuard, strings } = from;
  const { undo, redo, restart, ...keyMap } = from.keyMap;
  const marks = marksOf(better, position.rows);
  const game: TetrisGame = Object.assign(createPrivateGame(from.ownerDocument), {
    ...position,
    ...{ theme, skin, previews, effects, touchControls, dasCut, dropGuard, strings },
    ...{ speech: from.speech, initialActions: from.initialActions },
    // Outside `practice` these have no keys, and should get the usual ones here.
    keyMap: undo.length > 0 ? { ...keyMap, undo, redo, restart } : keyMap,

    without: 'options replay fullscreen',
  });
  let takeMarksBack: (() => void) | undefined;
  game.addEventListener('piece-lock', ({ detail }) => {
    if (game.snapshot().pieces === 1) onFirstPiece(isSameLock(detail, better));
  });
  game.addEventListener('piece-spawn', () => {
    const isAtMoment = game.snapshot().pieces === 0;
    takeMarksBack?.();
    takeMarksBack = isAtMoment ? game.lend({ marks }) : undefined;
    if (isAtMoment) onFirstPiece(undefined);
  });

  return game;
}
