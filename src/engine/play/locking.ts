import type { Piece } from '../pieces.js';
import { ATTACK_TABLES, chargeOf } from '../rules/attacks.js';
import type { Lock } from '../rules/rule-set.js';
import { cellsOf, rowAt } from '../snapshot.js';
import type { GameState } from '../state.js';
import { countClear } from '../stats.js';
import { withPiece } from '../target.js';
import { MILLISECOND, NEVER } from '../time.js';
import { keepCharge } from './console-shift.js';
import { attack, inThirds, raiseGarbage } from './garbage.js';
import { sinksAtOnce } from './gravity.js';
import { countTowardsGoal, finish, hasMetGoal, levelAt, reportProgress } from './progress.js';
import { removeRows } from './rows.js';
import { shorterWay } from './shorter-way.js';
import { enter } from './spawning.js';
import { spinOf } from './spins.js';

/** Adds the piece to the stack, and judges what that did. */
function place(game: GameState, piece: Piece): Lock {
  const { stack, rules } = game;
  const spin = spinOf(game, piece);
  const bottom = piece.y + piece.shape.bottom;
  const top = piece.y + piece.shape.top;
  const fewest = spin === 'none' ? shorterWay(game, piece) : null;
  stack.add(piece, piece.color);
  game.target &&= withPiece(game.target, piece);
  if (fewest) game.stats.finesseFaults++;
  game.changes?.push({
    type: 'piece-lock',
    detail: {
      type: piece.type,
      cells: cellsOf(game, piece),
      spin,
      fewest: fewest && fewest.map((press) => ({ ...press })),
    },
  });

  const rows = stack.fullRows(bottom, top);
  const count = rows.length;
  const perfect = count > 0 && stack.holdsOnly(rows);
  const table = ATTACK_TABLES[rules.attack];
  const hard = rules.bonuses && count > 0 && table.chains(count, spin !== 'none', perfect);
  const combo = rules.bonuses && count > 0 ? game.streak : 0;
  const backToBack = hard && game.lastClearWasHard;
  const chain = backToBack ? game.backToBack + 1 : 0;
  const { lines, level } = game;
  const lock = {
    type: piece.type,
    count,
    chain,
    surge: count > 0 && !hard ? chargeOf(table, game.backToBack) : 0,
    greyRows: count && rows.filter((y) => stack.hasGrey(y)).length,
    spin,
    combo,
    backToBack,
    perfect,
    bottom,
    top,
    origin: piece.y,
    height: stack.height - count,
    lines,
    level,
  };

  game.streak = count > 0 ? game.streak + 1 : 0;
  if (count > 0) {
    game.lines += count;
    game.lastClearWasHard = hard;
    game.backToBack = chain;
    game.changes?.push({
      type: 'rows-full',
      detail: { letters: rows.map((y) => stack.lettersOf(y)), linger: rules.rowsLinger },
    });
    if (!rules.rowsLinger) removeRows(game, rows);
    game.changes?.push({
      type: 'line-clear',
      detail: {
        count,
        rows: rows.map((y) => rowAt(game, y)),
        lines: game.lines,
        spin,
        combo,
        backToBack,
        perfect,
      },
    });
  }
  return lock;
}

export function lockPiece(game: GameState, piece: Piece): void {
  const { rules, mode } = game;
  if (rules.consoleQuirks && !game.stack.fits(piece.shape, piece.x, piece.y)) {
    game.blocked = piece;
    return finish(game, 'top-out');
  }
  const lock = place(game, piece);
  keepCharge(game);
  game.score += game.pushed * rules.dropPoints.soft;
  game.pushed = 0;
  game.sinkAt = sinksAtOnce(game) ? game.time + game.guards.sinkDelay * MILLISECOND : 0;
  game.falling.shift();
  game.steered = null;
  game.lockAt = NEVER;
  game.pieces++;
  if (rules.fixedHandling) game.softDropping = false;
  game.undone = null;
  if (lock.count > 0) {
    const strength = ATTACK_TABLES[rules.attack].lines(lock);
    countClear(game.stats, lock, strength + lock.surge);
    if (mode.attacks) for (const lines of [...inThirds(lock.surge), strength]) attack(game, lines);
    game.level = levelAt(game, game.lines);
  }
  countTowardsGoal(game, lock);
  game.score += rules.score(lock, (lines) => levelAt(game, lines));
  reportProgress(game);

  if (hasMetGoal(game)) return finish(game, 'goal');
  if (rules.topsOut(lock, game.setup.rows)) return finish(game, 'top-out');
  if (lock.count === 0 && !raiseGarbage(game)) return finish(game, 'top-out');
  mode.prepare?.(game);
  game.enterAt = game.time + rules.entryDelay(lock);
  if (game.enterAt === game.time) enter(game);
}
