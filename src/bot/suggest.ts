import type { Game } from '../engine/game.js';
import { resolveStrictly } from '../engine/options/setup.js';
import type { GameState } from '../engine/state.js';
import { effortOption, stateFrom } from './arguments.js';
import type { Landing } from './moves/forms.js';
import type { Limits } from './moves/limits.js';
import { movesOf } from './moves/paths.js';
import type { Move } from './moves/paths.js';
import { Search } from './search/search.js';
import type { Aim } from './search/search.js';
import { aimOf, positionOf, requireCovered } from './sight.js';
import { atOnce } from './work.js';
import type { Work } from './work.js';

export interface Suggestion extends Move {
  /** Higher is better. A line of attack is worth about 100. */
  value: number;
}

export const USUAL_EFFORT = 20_000;
const BETWEEN_PAUSES = 300;

/** A search takes some megabytes, so one that has finished is used again. */
let spare: Search | undefined;

interface Handicap {
  /** How many of the next pieces it may see. */
  previews?: number;
  limits?: Limits;
  /** Changes to what the game's mode aims at. */
  changes?: (aim: Aim) => Partial<Aim>;
}

/** Rates these moves, and gives them best first. */
export function* ranking(
  game: GameState,
  moves: Map<Landing, Move>,
  effort: number,
  { previews, limits, changes }: Handicap = {},
): Work<Suggestion[]> {
  const position = positionOf(game, limits, previews);
  const aim = aimOf(game, position);
  const search = spare ?? new Search();
  spare = undefined;
  search.begin(position, [...moves.keys()], { ...aim, ...changes?.(aim) }, effort);
  while (search.thinkInRound(BETWEEN_PAUSES)) yield;
  const values = search.values();
  spare = search;
  return [...moves.values()]
    .map((move, index) => ({ ...move, value: Math.round(values[index]) }))
    .sort((a, b) => b.value - a.value);
}

/** Every different lock that the piece, or the one that hold gives, can reach. */
export function placements(game: Game): Move[] {
  return [...movesOf(requireCovered(stateFrom(game))).values()];
}

/** The moves, best first. `effort` counts positions, so the answer is the same on every machine. */
export function suggest(game: Game, options: { effort?: number } = {}): Suggestion[] {
  const state = requireCovered(stateFrom(game));
  const { effort } = resolveStrictly({ effort: effortOption(USUAL_EFFORT) }, options);
  return atOnce(ranking(state, movesOf(state), effort));
}
