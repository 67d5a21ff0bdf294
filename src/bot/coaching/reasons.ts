import type { Cell } from '../../engine/events.js';
import type { PieceType } from '../../engine/pieces.js';
import { copyOfState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import { COUNTS } from '../bits.js';
import type { Limits } from '../moves/limits.js';
import { movesOf } from '../moves/paths.js';
import type { Move } from '../moves/paths.js';
import { takeSlot } from '../search/slots.js';
import { ATTACK } from '../search/weights.js';
import { positionOf } from '../sight.js';
import { playMove } from '../solve.js';
import { Surface } from './surface.js';

export type Reason = keyof typeof PLAIN | keyof typeof SUBTLE | 'missedAllClear' | 'lostSolution';

/** Something that is true of the move played, and false of the better one. */
export interface Evidence {
  reason: Reason;
  /** The empty cells to point at, beside the move played. */
  cells: Cell[];
  /** The coming pieces, where it depends on them. */
  next: PieceType[];
}

export interface Player {
  /** How many next pieces they saw. */
  previews: number;
  limits: Limits;
  /** What the page had outlined for them. */
  marks?: readonly string[];
}

/** One move, and what it left. */
interface Result {
  move: Move;
  game: GameState;
  surface: Surface;
  cleared: number;
  newHoles: Cell[];
}

interface Comparison extends Player {
  game: GameState;
  before: Surface;
  played: Result;
  better: Result;
  /** False where any clear will do. */
  isForScore: boolean;
}

/** What to show, or false if the fault is not there. */
type Found = Partial<Omit<Evidence, 'reason'>> | false;
type Check = (comparison: Comparison) => Found;

/** Garbage is left out, since it would add holes that are not the player's. */
export function after(game: GameState, move: Move): GameState {
  const mode = { ...game.mode, prepare: undefined };
  const copy = copyOfState({ ...game, mode, incoming: [], incomingLines: 0 });
  playMove(copy, move);
  return copy;
}

/** Empty cells under filled ones. The roof of a slot for a T-spin makes none. */
function holesIn(game: GameState): number {
  const { rows, height, full } = positionOf(game);
  const sketch = { rows: rows.map((row) => row & full), height, full };
  takeSlot(sketch, ATTACK);
  let [covered, holes] = [0, 0];
  for (let y = sketch.height - 1; y >= 0; covered |= sketch.rows[y--]) {
    holes += COUNTS[covered & ~sketch.rows[y]];
  }
  return holes;
}

/** How many more holes one move leaves than there were, and than the other would leave. */
export const holesAdded = (game: GameState, played: Move, better: Move): number =>
  holesIn(after(game, played)) - Math.max(holesIn(game), holesIn(after(game, better)));

const without = (cells: Cell[], others: Cell[]): Cell[] =>
  cells.filter((cell) => !others.some(({ row, col }) => row === cell.row && col === cell.col));

function resultOf(game: GameState, before: Surface, move: Move): Result {
  const [next, surface] = [after(game, move), new Surface(game, move.cells)];
  const newHoles = without(surface.holes, before.holes);
  return { move, game: next, surface, cleared: next.lines - game.lines, newHoles };
}

/** Whether the move played left more holes than there were, and than the better one would leave. */
const addsHoles = ({ game, before, played, better }: Comparison): boolean =>
  played.surface.holes.length > Math.max(before.holes.length, better.surface.holes.length) &&
  holesAdded(game, played.move, better.move) > 0;

const missed = ({ played, better }: Comparison): { cells: Cell[] } => ({
  cells: without(better.move.cells, played.move.cells),
});

function hasCleanMove(game: GameState, limits: Limits): boolean {
  const { holes } = new Surface(game);
  return [...movesOf(game, limits).values()].some(
    ({ cells }) => without(new Surface(game, cells).holes, holes).length === 0,
  );
}

/** Faults that are worth a word whenever the move was costly. The first that holds is given. */
const PLAIN = {
  missedSpin: (it): Found => {
    const isSpin = ({ move, cleared }: Result): boolean => cleared > 0 && move.spin !== 'none';
    return (
      it.isForScore &&
      isSpin(it.better) &&
      it.better.move.spin === 'full' &&
      !isSpin(it.played) &&
      missed(it)
    );
  },
  missedFour: (it): Found =>
    it.isForScore && it.better.cleared === 4 && it.played.cleared < 4 && missed(it),
  blockedWell: ({ before: { well }, played, better }): Found => {
    const blocks = ({ newHoles }: Result): boolean => without(well, newHoles).length < well.length;
    return (
      played.cleared === 0 &&
      blocks(played) &&
      !blocks(better) && { cells: without(well, played.move.cells) }
    );
  },
  coveredHole: (it): Found =>
    addsHoles(it) && it.better.newHoles.length === 0 && { cells: it.played.newHoles },
  moreHoles: (it): Found =>
    addsHoles(it) &&
    it.played.newHoles.length > it.better.newHoles.length && { cells: it.played.newHoles },
} satisfies Record<string, Check>;

/** Faults that good players often accept, and so are named only for a move that cost a great deal. */
const SUBTLE = {
  noPlace: ({ game, played, better, previews, limits }): Found => {
    const { steered, held, next, rules } = played.game;
    const wasSeen = (later: GameState): boolean =>
      later.dealt + Number(rules.hold && !later.held) - game.dealt <= previews;
    const other = rules.hold ? (held ?? next.at(0)) : undefined;
    return (
      steered !== null &&
      wasSeen(played.game) &&
      wasSeen(better.game) &&
      !hasCleanMove(played.game, limits) &&
      hasCleanMove(better.game, limits) && { next: other ? [steered.type, other] : [steered.type] }
    );
  },
  deepGap: ({ before, played, better }): Found => {
    const [old, left] = [before.gaps, played.surface.gaps];
    const fresh = left.filter(([{ col }]) => !old.some(([cell]) => cell.col === col));
    return (
      left.length > Math.max(1, old.length) &&
      better.surface.gaps.length <= Math.max(1, old.length) && { cells: fresh.flat() }
    );
  },
  buriedHole: ({ before, played, better }): Found => {
    const { holes } = before;
    const highest = holes.filter(({ row }) => row === holes[0].row);
    const buriedBy = ({ surface }: Result): Cell[] =>
      highest.filter((hole) => surface.coverOf(hole) > before.coverOf(hole));
    const cells = without(buriedBy(played), played.move.cells);
    return cells.length > 0 && buriedBy(better).length === 0 && { cells };
  },
  missedClear: (it): Found => it.played.cleared === 0 && it.better.cleared > 0 && missed(it),
} satisfies Record<string, Check>;

export const isSubtle = ({ reason }: Evidence): boolean => reason in SUBTLE;

/** What a player could see that was wrong with a move, if anything. */
export function evidenceAgainst(
  game: GameState,
  moves: { played: Move; better: Move },
  player: Player,
  isForScore: boolean,
): Evidence | undefined {
  const before = new Surface(game);
  const [played, better] = [moves.played, moves.better].map((move) => resultOf(game, before, move));
  const comparison = { ...player, game, before, played, better, isForScore };
  for (const [reason, check] of Object.entries<Check>({ ...PLAIN, ...SUBTLE })) {
    const found = check(comparison);
    if (found) return { reason: reason as Reason, cells: [], next: [], ...found };
  }
  return undefined;
}
