import type { Strings } from '../../element/strings.js';
import { isRun } from '../../engine/goals.js';
import type { GamePicture } from '../../engine/picture.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { goalsInWords } from '../../kit/texts/goal.js';
import { columnsInWords, spanInWords, wayInWords } from '../../kit/texts/place.js';
import { sentences } from '../../kit/texts/sentences.js';
import type { Texts } from '../../kit/texts/texts.js';
import { holesIn, isFilledAt, landingOf, runsIn, surfaceOf, upTo } from './stack.js';

/** One moment of a game, and the words to tell it in. */
export interface Moment {
  now: Snapshot;
  game: GamePicture;
  texts: Texts<Strings>;
  /** How many next pieces the player may know. */
  previews: number;
  /** The outline that is drawn in the well, top first. */
  marks: readonly string[];
}

export const list = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(', ');

export const spans = (numbers: number[], { texts }: Moment): string =>
  list(...runsIn(numbers).map(([first, last]) => spanInWords(first, last, texts.words)));

const holeCount = (count: number, { texts }: Moment): string =>
  count === 1 ? texts.words.oneHole : texts.fill('manyHoles', count);

export const columns = ({ now: { piece }, texts }: Moment): string =>
  piece ? columnsInWords(piece, texts.words) : '';
export const way = ({ now: { piece }, texts }: Moment): string =>
  piece ? wayInWords(piece, texts.words) : '';

/** What a drop would do beside landing flush, or nothing. */
export function consequences(moment: Moment): string {
  const { now, texts } = moment;
  const { lines = 0, holes = 0, top = 0 } = landingOf(now) ?? {};
  return list(
    top - lines >= now.rows && texts.words.danger,
    lines > 0 && (lines === 1 ? texts.words.oneLine : texts.fill('manyLines', lines)),
    holes > 0 && holeCount(holes, moment),
  );
}

function landing(moment: Moment): string {
  const { now, texts } = moment;
  const top = landingOf(now)?.top;
  return top
    ? list(consequences(moment) || texts.words.flush, texts.fill('height', top))
    : texts.words.noPiece;
}

function holes(moment: Moment): string {
  const { now, texts } = moment;
  const byColumn = upTo(now.cols).map((column) => holesIn(now, column));
  const count = byColumn.flat().length;
  if (count === 0) return texts.words.noHoles;
  const places = byColumn.map(
    (rows, index) =>
      rows.length > 0 &&
      list(texts.fill('columnNumber', index + 1), texts.fill('rowNumber', spans(rows, moment))),
  );
  return sentences(holeCount(count, moment), ...places);
}

function next({ now, game, texts: { words }, previews }: Moment): string {
  const hold = game.moves.includes('hold') && `${words.hold}: ${now.held ?? words.empty}`;
  const coming =
    previews === 0 ? `${words.next}: ${words.off}` : list(...now.next.slice(0, previews));
  return sentences(coming || words.noPiece, hold);
}

/** What is left of each part of the goal. */
export function toGo({ game, texts }: Moment): string {
  const left = game.goals
    .filter(({ made, count }) => made < count)
    .map(({ thing, count, made }) => ({ thing, count: isRun(thing) ? count : count - made }));
  return left.length > 0 ? `${texts.words.toGo}: ${goalsInWords(left, texts.words, texts)}` : '';
}

/** What is left to fill of the outline, as "Outline: Row 1: T 6. Row 2: T 5 to 7". */
export function outline(moment: Moment): string {
  const { now, marks, texts } = moment;
  const rows = [...marks].reverse().map((letters, index) => {
    const open = letters.replace(/./g, (letter, at: number) =>
      isFilledAt(now, at + 1, index + 1) ? '.' : letter,
    );
    const runs = [...open.matchAll(/([^.])\1*/g)].map(({ 0: run, 1: letter, index: at }) =>
      `${letter.replace('X', '')} ${spanInWords(at + 1, at + run.length, texts.words)}`.trim(),
    );
    return runs.length > 0 && `${texts.fill('rowNumber', index + 1)}: ${list(...runs)}`;
  });
  return rows.some(Boolean) ? `${texts.words.layerTarget}: ${sentences(...rows)}` : '';
}

function status(moment: Moment): string {
  const { now, game, texts } = moment;
  const { words } = texts;
  const { timeLimit, duration } = game;
  return sentences(
    texts.fill('result', now.score),
    `${words.lines} ${texts.number(now.lines)}`,
    texts.fill('levelUp', now.level),
    toGo(moment),
    timeLimit !== null
      ? texts.fill('secondsLeft', Math.ceil((timeLimit - duration) / 1000))
      : game.showsClock && `${words.time} ${texts.time(duration, 0)}`,
    now.incoming > 0 && texts.fill('incoming', now.incoming),
    game.charge > 0 && texts.fill('charged', game.charge),
    outline(moment),
  );
}

/** What `describe()` gives, and the keys that ask. */
export const ANSWERS = {
  piece: (moment: Moment): string =>
    list(moment.now.piece?.type, columns(moment), way(moment)) || moment.texts.words.noPiece,
  landing,
  surface: ({ now }: Moment): string => surfaceOf(now).join(', '),
  holes,
  next,
  status,
};

export type Topic = keyof typeof ANSWERS;
