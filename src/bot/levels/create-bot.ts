import type { Move as Action } from '../../engine/actions.js';
import { planMove } from '../../engine/bot/plan.js';
import type { Game } from '../../engine/game.js';
import { countOf } from '../../engine/goals.js';
import { wholeNumber } from '../../engine/options/parsers.js';
import { resolveStrictly } from '../../engine/options/setup.js';
import { createRandom, roll } from '../../engine/random.js';
import type { GameState } from '../../engine/state.js';
import { stateFrom } from '../arguments.js';
import { movesOf } from '../moves/paths.js';
import type { Move } from '../moves/paths.js';
import type { Aim } from '../search/search.js';
import { ATTACK } from '../search/weights.js';
import { isCovered, restOfGoal } from '../sight.js';
import { solving } from '../solve.js';
import { ranking } from '../suggest.js';
import { inSlices } from '../work.js';
import type { Gate, Work } from '../work.js';
import { LEVELS } from './levels.js';
import type { Level } from './levels.js';

/** A puzzle is worth this many times the thought of an ordinary move. */
const PUZZLING = 10;

/** Milliseconds of thought at a time. */
const SLICE = 4;

const isTuck = ({ actions }: Move): boolean =>
  actions.includes('softDrop') &&
  actions.slice(actions.indexOf('softDrop')).some((action) => !action.endsWith('Drop'));

/** Whether the one is the other let go a column too soon or too late. */
const isSlipOf = (meant: Move, move: Move): boolean =>
  move.hold === meant.hold &&
  !isTuck(move) &&
  [-1, 1].some((side) =>
    move.cells.every(
      ({ row, col }, index) =>
        col - meant.cells[index].col === side &&
        row - meant.cells[index].row === move.cells[0].row - meant.cells[0].row,
    ),
  );

export function* playing(game: GameState, level: Level): Work<Action[]> {
  if (!isCovered(game)) return planMove(game);
  const goals = restOfGoal(game);
  const isPuzzle = (game.mode.queueOnly && goals.length > 0) || countOf(goals, 'target') > 0;
  const solution = isPuzzle && (yield* solving(game, goals, level.effort * PUZZLING));
  if (solution && solution.moves.length > 0) return solution.moves[0].actions;

  const moves = new Map([...movesOf(game)].filter(([, move]) => level.tucks || !isTuck(move)));
  yield;
  const changes = ({ depth, weights }: Aim): Partial<Aim> => ({
    depth: Math.min(depth, level.depth),
    weights:
      weights.attack > 0 && weights.goal === 0 && level.style !== ATTACK ? level.style : weights,
  });
  const ranked = yield* ranking(game, moves, level.effort, { changes });
  if (ranked.length === 0) return [];
  // Its mistakes come from what it sees, so that a game can be played again exactly.
  const luck = createRandom(game.stack.toRows(game.stack.height).join(), `${game.pieces}`);
  const meant = ranked
    .map((move) => ({ ...move, value: move.value + roll(luck, level.blur + 1) }))
    .reduce((best, move) => (move.value > best.value ? move : best));
  const slip = roll(luck, 1000) < level.slips && ranked.find((move) => isSlipOf(meant, move));
  return (slip || meant).actions;
}

type Bot = (game: Game) => Promise<Action[]>;

export function botOf(level: Level, gate?: Gate): Bot {
  // The caller may go on with its game while the bot thinks.
  return async (game) => inSlices(playing(stateFrom(game.clone()), level), SLICE, gate);
}

/** A value for the game's `bot`. It thinks in short slices, so that a page stays smooth. */
export function createBot(options: { level?: number } = {}): Bot {
  const { level } = resolveStrictly(
    { level: { parse: wholeNumber(1, LEVELS.length), default: () => LEVELS.length } },
    options,
  );
  return botOf(LEVELS[level - 1]);
}
