import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { isRankedByClock } from '../../engine/modes/mode.js';
import type { GamePicture, GoalPicture } from '../../engine/picture.js';
import type { FigureName } from '../../kit/figure-names.js';
import type { Strings } from '../strings.js';
import type { Picture } from '../view/picture.js';
import { goalList, isPuzzle } from './goal.js';

// Which figures suit which game, in play and on its result.

/** The name of a label, and a value. False leaves it out. */
type Figure = [keyof Strings, string | number] | false;

function list({ texts }: Picture, figures: Figure[]): TemplateResult[] {
  return figures.flatMap((figure) => {
    if (!figure) return [];
    const value = typeof figure[1] === 'number' ? texts.number(figure[1]) : figure[1];
    return html`<div>
      <dt class="label" .textContent=${texts.words[figure[0]]}></dt>
      <dd translate="no" class=${value.length > 9 ? 'longer' : value.length > 6 ? 'long' : ''}>
        ${value}
      </dd>
    </div>`;
  });
}

const perSecond = ({ game: { duration } }: Picture, count: number): number =>
  duration > 0 ? (count * 1000) / duration : 0;

const pace = (picture: Picture): Figure => [
  'piecesPerSecond',
  picture.texts.number(perSecond(picture, picture.game.pieces), 2),
];

const keysPerPiece = ({ game: { stats, pieces }, texts }: Picture): Figure => [
  'keysPerPiece',
  texts.number(pieces && stats.keys / pieces, 2),
];

/** More than these fit beside the well only in a smaller type. */
const MOST_FIGURES = 6;

/** The goal, if a count alone says enough of it. */
function plainGoalOf(game: GamePicture): GoalPicture | undefined {
  const [goal, other] = game.goals;
  return goal && !other && !isPuzzle(game) && ['line', 'garbage', 'point'].includes(goal.thing)
    ? goal
    : undefined;
}

function everyFigure(picture: Picture): Record<FigureName, Figure> {
  const { game, texts, best } = picture;
  const { duration, timeLimit, stats } = game;
  const goal = plainGoalOf(game);
  return {
    goal: goal !== undefined && ['toGo', goal.count - goal.made],
    score: ['score', game.score],
    level: ['level', game.level],
    lines: ['lines', game.lines],
    time: [
      'time',
      texts.time(timeLimit === null ? duration : timeLimit - duration, game.showsClock ? 1 : 0),
    ],
    best: ['best', best ?? '–'],
    pps: pace(picture),
    kpp: keysPerPiece(picture),
    apm: ['attackRate', texts.number(perSecond(picture, stats.attack * 60), 1)],
    sent: ['sent', game.sent],
    faults: ['faults', stats.finesseFaults],
  };
}

function figuresOfMode(picture: Picture): Figure[] {
  const { game, texts, best } = picture;
  const { mode, lines, stats } = game;
  const all = everyFigure(picture);
  const goal = plainGoalOf(game);
  const isRace = mode.rankedBy === 'time';
  const isClassic = game.hasConsoleHandling && !isRace;
  const lineGoal = goal?.thing === 'line' && !isRace ? `/${texts.number(goal.count)}` : '';
  return [
    game.showsClock && all.time,
    !lineGoal && all.goal,
    !isRankedByClock(mode) && !isPuzzle(game) && all.score,
    !mode.race && !isPuzzle(game) && all.level,
    !isRace &&
      !(isPuzzle(game) && game.goals.length > 0) && ['lines', texts.number(lines) + lineGoal],
    (mode.race || mode.attacks) && all.pps,
    isRace && all.faults,
    mode.attacks && all.apm,
    mode.attacks && all.sent,
    isClassic && ['fourRate', texts.percent(lines && (stats.clears[3] * 4) / lines)],
    isClassic && ['drought', game.sinceI],
    best !== undefined && all.best,
  ];
}

export function statsPanel(picture: Picture): TemplateResult {
  const { game, values } = picture;
  const hasList = game.goals.length > 0 && !plainGoalOf(game);
  const room = MOST_FIGURES - (hasList ? Math.min(MOST_FIGURES, game.goals.length + 1) : 0);
  const all = values.figures && everyFigure(picture);
  const figures =
    (all && values.figures?.map((name) => all[name])) ??
    figuresOfMode(picture).filter(Boolean).slice(0, room);
  return html`<dl part="stats" class="panel ${figures.length > room ? 'many' : ''}">
    ${hasList ? goalList(picture) : nothing} ${list(picture, figures)}
  </dl>`;
}

/** The runs that the next clear could carry on. */
export function runs({ game, texts }: Picture): TemplateResult {
  const { combo, backToBack, charge } = game;
  const lines = [
    backToBack > 0 && `${texts.words.backToBack} ×${texts.number(backToBack)}`,
    combo > 0 && texts.fill('combo', combo),
  ];
  return html`<div class="runs">
    ${lines.map((line) => (line ? html`<p .textContent=${line}></p>` : nothing))}
    ${charge > 0 ? html`<p class="charged" .textContent=${texts.fill('charged', charge)}></p>` : nothing}
  </div>`;
}

function puzzleResult(picture: Picture): TemplateResult {
  const { game, texts } = picture;
  const figures: Figure[] = [
    ['pieces', game.pieces],
    ['lines', game.lines],
    ['time', texts.time(game.duration, 0)],
    game.stats.finesseFaults > 0 && ['faults', game.stats.finesseFaults],
  ];
  return html`<dl>${goalList(picture)}</dl>
    <dl class="result">${list(picture, figures)}</dl>`;
}

export function resultFigures(picture: Picture): TemplateResult {
  if (isPuzzle(picture.game)) return puzzleResult(picture);
  const { game, texts } = picture;
  const { score, lines, level, duration } = game;
  const { clears, spins, perfects, maxCombo, maxBackToBack, attack, finesseFaults } = game.stats;
  const { mode, pieces } = game;
  const isTimed =
    mode.rankedBy === 'lasting' || (mode.rankedBy === 'time' && game.reason === 'goal');
  const time: Figure = ['time', texts.time(duration, isTimed ? 2 : 0)];
  const points: Figure = ['score', score];
  const counts: [keyof Strings, number][] = [
    ...clears.map((count, index): [keyof Strings, number] => [`clear${(index + 1) as 1}`, count]),
    [game.hasAllSpins ? 'spins' : 'spin', spins],
    ['perfect', perfects],
    ['maxCombo', maxCombo],
    ['backToBack', maxBackToBack],
    ['attack', game.mode.attacks ? attack : 0],
    ['faults', game.mode.race || game.mode.puzzle ? finesseFaults : 0],
  ];
  const [lead, other] = isTimed ? [time, points] : [points, time];
  const finesse: Figure = pieces > 0 && [
    'finesse',
    texts.percent(Math.floor(100 - (100 * finesseFaults) / pieces) / 100),
  ];
  const main: Figure[] = [
    ['lines', lines],
    ['level', level],
    other,
    pace(picture),
    ...(mode.race ? [keysPerPiece(picture), finesse] : []),
  ];
  const details = counts.filter(([, count]) => count > 0);
  return html`<dl class="lead">${list(picture, [lead])}</dl>
    ${picture.extras('lead')}
    <dl class="result">${list(picture, main)}</dl>
    ${details.length > 0 ? html`<dl class="details">${list(picture, details)}</dl>` : nothing}`;
}
