import type { Move as Action } from '../../engine/actions.js';
import { stateOf } from '../../engine/game.js';
import type { Game } from '../../engine/game.js';
import { dropDistance } from '../../engine/play/movement.js';
import { steer } from '../../engine/play/steering.js';
import { cellsOf } from '../../engine/snapshot.js';
import { copyOfState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import type { Limits } from '../moves/limits.js';
import type { Move } from '../moves/paths.js';
import { isSameLock } from './locks.js';
import type { Placed } from './locks.js';

/** One thing to do: so many taps, or a key that is held until the piece stops. */
export interface Step {
  action: Action;
  times: number;
  isHeld: boolean;
}

/** Joins taps of one key. */
export function joined(steps: Step[]): Step[] {
  return steps.reduce<Step[]>((all, step) => {
    const last = all.at(-1);
    const joins = last?.action === step.action && !last.isHeld && !step.isHeld;
    return joins
      ? [...all.slice(0, -1), { ...last, times: last.times + step.times }]
      : [...all, step];
  }, []);
}

const held = (action: Action): Step => ({ action, times: 1, isHeld: true });
const tap = (action: Action): Step => ({ action, times: 1, isHeld: false });

/** Where two ways are as short, the earlier of these is taken. */
const PRESSES = [
  ...(['rotateRight', 'rotateLeft', 'rotate180', 'left', 'right'] as const).map(tap),
  ...(['left', 'right'] as const).map(held),
];

/** The fewest presses after which a hard drop makes this lock, as finesse counts them. */
function shortestDrop(start: GameState, lock: Placed, { lacks }: Limits): Step[] | undefined {
  const seen = new Set<string>();
  const ways = [{ game: start, steps: [] as Step[] }];
  for (const { game, steps } of ways) {
    const { steered } = game;
    if (!steered || seen.size === seen.add(`${steered.x} ${steered.y} ${steered.turn}`).size) {
      continue;
    }
    const cells = cellsOf(game, { ...steered, y: steered.y - dropDistance(game, steered) });
    if (isSameLock({ type: steered.type, cells, spin: 'none' }, lock)) return steps;
    for (const step of PRESSES.filter(({ action }) => !lacks.includes(action))) {
      const next = copyOfState(game);
      for (let hasMoved = steer(next, step.action); hasMoved && step.isHeld;) {
        hasMoved = steer(next, step.action);
      }
      ways.push({ game: next, steps: [...steps, step] });
    }
  }
  return undefined;
}

/** A soft drop that goes as far as it can is a held key, as is a shift that saves presses. */
export function stepsOf(game: Game, move: Move, limits: Limits): Step[] {
  const { actions, hold } = move;
  const start = copyOfState({ ...stateOf(game), tape: null });
  if (hold) steer(start, 'hold');
  const isPlainDrop = actions.at(-1) === 'hardDrop' && move.spin === 'none';
  const presses = isPlainDrop && shortestDrop(start, move, limits);
  if (presses) return joined([...(hold ? [tap('hold')] : []), ...presses, tap('hardDrop')]);
  const copy = game.clone();
  return joined(actions.map(tap)).map((step) => {
    for (let count = 0; count < step.times; count++) copy.perform(step.action);
    return { ...step, isHeld: step.action === 'softDrop' && stateOf(copy).resting };
  });
}
