import { stateOf } from '../../engine/game.js';
import { readReplay } from '../../engine/index.js';
import type { Setup } from '../../engine/options/setup.js';
import { practiceFrom } from '../../engine/practice.js';
import { openReplay } from '../../engine/records/playback.js';
import { createState } from '../../engine/state.js';
import type { GameState } from '../../engine/state.js';
import type { Landing } from '../moves/forms.js';
import { movesOf } from '../moves/paths.js';
import type { Move } from '../moves/paths.js';
import { aimOf, attackWeightsFor, isCovered, positionOf } from '../sight.js';
import { ranking, USUAL_EFFORT } from '../suggest.js';
import type { Suggestion } from '../suggest.js';
import type { Work } from '../work.js';
import { canBeMadeInTime } from './in-time.js';
import { isSameLock } from './locks.js';
import type { Placed } from './locks.js';
import { evidenceAgainst, holesAdded, isSubtle } from './reasons.js';
import type { Evidence, Player } from './reasons.js';
import { fateOf, missedAllClear, piecesAfter } from './spoiling.js';
import type { Fate } from './spoiling.js';

export interface Moment {
  /** The piece's number, from 1. */
  piece: number;
  /** When its turn began, in milliseconds. */
  at: number;
  played: Move;
  better: Move;
}

export interface Finding extends Moment, Evidence {
  /** A `practice` game that begins with that piece. */
  position: Setup;
  /** Rows of the stack as the piece came, top first. */
  stack: string[];
}

interface Fault extends Moment, Evidence {
  game: GameState;
  /** In the search's values, of which a line of attack is 100. */
  cost: number;
}

/** The game as one piece's turn began. */
export interface Point {
  at: number;
  height: number;
  lines: number;
}

export interface Analysis {
  points: Point[];
  rows: number;
  isRace: boolean;
  hasGoal: boolean;
  /** Undefined where the search does not cover the rules. */
  findings: Finding[] | undefined;
  /** Whether some move cost much, with or without a reason that a person could see. */
  hasCostlyMove: boolean;
  /** For a puzzle in which no move can be blamed. */
  fate?: Extract<Fate, string>;
}

type Suspect = Pick<Fault, 'piece' | 'at' | 'played' | 'game' | 'cost'>;

const MOST_MOMENTS = 5;
/** Each move gets a glance, and those that look worst a closer look. Both are in positions. */
const [GLANCE, CLOSE_LOOK] = [1200, 15_000];
const MOST_SUSPECTS = 30;
/** What a move must cost to be worth a word. One with only a subtle fault must cost more. */
const [SUSPECT, ROUGH] = [30, 450];
const COSTLY = { forScore: 130, otherwise: 90 };
/** The search digs holes out more neatly than a person, so each after the first costs this much more. */
const FURTHER_HOLE = 60;
/** A game that is already lost is full of dear moves, which teach less than the one that began it. */
const MOST_COST = 1500;
const [CALM_HEIGHT, IN_TROUBLE] = [0.6, 0.25];
/** Moments closer than this many pieces are one mistake. */
const APART = 3;
/** Values beyond this say that the goal is in reach, and not how good a board is. */
const DECIDED = 1e5;
/** With the goal in reach, only a new hole that puts it off is a fault, and it costs this much. */
const PUT_OFF = 300;

function costOf(game: GameState, best: Suggestion, played: Suggestion): number {
  const weight = game.stack.height > game.setup.rows * CALM_HEIGHT ? IN_TROUBLE : 1;
  if (best === played) return 0;
  const loss = best.value - played.value;
  const holes = holesAdded(game, played, best);
  if (best.value > DECIDED) return holes > 0 ? Math.min(PUT_OFF, loss) : 0;
  return Math.min(MOST_COST, loss + Math.max(0, holes - 1) * FURTHER_HOLE) * weight;
}

function* glanceAt(
  game: GameState,
  lock: Placed,
  previews: number,
): Work<[Move, number] | undefined> {
  const ranked = yield* ranking(game, movesOf(game), GLANCE, { previews });
  const played = ranked.find((move) => isSameLock(move, lock));
  return played && [played, costOf(game, ranked[0], played)];
}

const plain = ({ type, cells, spin, hold, actions }: Move): Move => ({
  type,
  cells,
  spin,
  hold,
  actions,
});

/** The played move gets a search to itself, so that it is judged by its best sequel. */
function* lookInto(suspect: Suspect, player: Player): Work<Fault | 'unexplained' | undefined> {
  const { game } = suspect;
  const { limits } = player;
  const played = plain(suspect.played);
  const moves = new Map(
    [...movesOf(game, limits)].filter(([, move]) => canBeMadeInTime(game, move)),
  );
  if (moves.size === 0) return 'unexplained';
  const own = new Map<Landing, Move>(
    [...movesOf(game)].filter(([, move]) => isSameLock(move, played)),
  );
  function* compare(previews: number): Work<[Move, number]> {
    const [best] = yield* ranking(game, moves, USUAL_EFFORT, { previews, limits });
    if (isSameLock(best, played)) return [best, 0];
    const [alone] = yield* ranking(game, own, CLOSE_LOOK, { previews, limits });
    return [best, costOf(game, best, alone)];
  }
  const position = positionOf(game);
  const isForScore = aimOf(game, position).weights === attackWeightsFor(position.ground);
  const least = isForScore ? COSTLY.forScore : COSTLY.otherwise;
  const [best, cost] = yield* compare(player.previews);
  // A player who counts the bag knows more than the previews show, and may have been right.
  if (cost < least || (yield* compare(Infinity))[1] < least) return undefined;
  const line = isForScore ? yield* missedAllClear(game, played, player) : undefined;
  if (line && canBeMadeInTime(game, line[0])) {
    const next = line.slice(1).map(({ type }) => type);
    return { ...suspect, played, better: line[0], cost, reason: 'missedAllClear', cells: [], next };
  }
  const better = plain(best);
  const evidence = evidenceAgainst(game, { played, better }, player, isForScore);
  if (!evidence || (isSubtle(evidence) && cost < ROUGH)) return 'unexplained';
  return { ...suspect, ...evidence, played, better, cost };
}

const byCost = (a: Suspect, b: Suspect): number => b.cost - a.cost || a.piece - b.piece;

function findingOf({ piece, at, played, better, reason, cells, next, game }: Fault): Finding {
  const { stack } = game;
  const position = practiceFrom(game);
  return {
    piece,
    at,
    played,
    better,
    reason,
    cells,
    next,
    position,
    stack: stack.toRows(stack.height),
  };
}

function costliest(findings: Fault[]): Fault[] {
  const isApart = (finding: Fault, kept: Fault[]): boolean =>
    kept.every(({ piece }) => Math.abs(piece - finding.piece) >= APART);
  return findings
    .sort(byCost)
    .reduce<Fault[]>((kept, each) => (isApart(each, kept) ? [...kept, each] : kept), [])
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.piece - b.piece);
}

type Verdict = Omit<Analysis, 'points' | 'rows' | 'isRace' | 'hasGoal'>;

/** A piece's turn, with what was played in it. */
interface Turn {
  piece: number;
  at: number;
  game: GameState;
  lock: Placed;
}

function* judgePuzzle(turns: Iterable<Turn>, player: Player): Work<Verdict> {
  const all = [];
  for (const turn of turns) {
    const played = [...movesOf(turn.game).values()].find((move) => isSameLock(move, turn.lock));
    all.push({ ...turn, played });
    yield;
  }
  const fate = yield* fateOf(all, player);
  if (typeof fate === 'string') return { findings: [], hasCostlyMove: false, fate };
  const { played, ...turn } = all[fate.index];
  if (!played) return { findings: [], hasCostlyMove: true, fate: 'unknown' };
  const next = piecesAfter(turn.game, played);
  const fault: Fault = {
    ...turn,
    played,
    better: fate.better,
    cost: 0,
    reason: 'lostSolution',
    cells: [],
    next,
  };
  return { findings: [findingOf(fault)], hasCostlyMove: true };
}

function* judgeOpenPlay(turns: Iterable<Turn>, player: Player): Work<Verdict> {
  let suspects: Suspect[] = [];
  for (const { lock, ...turn } of turns) {
    yield;
    const [played, cost = 0] = (yield* glanceAt(turn.game, lock, player.previews)) ?? [];
    if (played && cost >= SUSPECT) {
      suspects = [...suspects, { ...turn, played, cost }].sort(byCost).slice(0, MOST_SUSPECTS);
    }
  }
  const looks = [];
  for (const suspect of suspects) looks.push(yield* lookInto(suspect, player));
  const faults = looks.filter((look) => typeof look === 'object');
  return { findings: costliest(faults).map(findingOf), hasCostlyMove: looks.some(Boolean) };
}

function* judgeNothing(turns: Iterable<Turn>): Work<Verdict> {
  for (const iterator = turns[Symbol.iterator](); !iterator.next().done;) yield;
  return { findings: undefined, hasCostlyMove: false };
}

/** Goes through a game by what its player could see. `onPiece` hears how many have been looked at. */
export function* analyse(
  replay: string,
  player: Player,
  onPiece: (count: number) => void,
): Work<Analysis> {
  const points: Point[] = [];
  function* turns(): Generator<Turn> {
    for (const { game: copy, lock, at } of readReplay(replay)) {
      const game = stateOf(copy);
      const piece = points.push({ at, height: game.stack.height, lines: game.lines });
      onPiece(piece);
      yield { piece, at, game, lock };
    }
  }
  const start = createState(openReplay(replay).setup);
  const isPuzzle = start.mode.queueOnly && start.goals.length > 0;
  const judge = !isCovered(start) ? judgeNothing : isPuzzle ? judgePuzzle : judgeOpenPlay;
  return {
    ...(yield* judge(turns(), player)),
    points,
    rows: start.setup.rows,
    isRace: start.mode.race,
    hasGoal: start.goals.length > 0,
  };
}
