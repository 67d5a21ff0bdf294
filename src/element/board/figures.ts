import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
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

/** More would not fit beside the well. */
const MOST_FIGURES = 6;

export function statsPanel(picture: Picture): TemplateResult {
  const { game, texts, best } = picture;
  const { score, level, lines, duration } = game;
  const { goals, timeLimit, mode, stats } = game;
  // A count alone says enough only where the mode tells what is counted.
  const isPlain =
    goals.length === 1 && !isPuzzle(game) && ['line', 'garbage', 'point'].includes(goals[0].thing);
  const goal = isPlain ? goals[0] : null;
  const hasList = goals.length > 0 && !isPlain;
  const hasScore = mode.rankedBy !== 'time' && !isPuzzle(game);
  const isRace = mode.rankedBy === 'time';
  const isClassic = game.hasConsoleHandling && !isRace;
  const lineGoal = goal?.thing === 'line' && !isRace ? `/${texts.number(goal.count)}` : '';

  const figures: Figure[] = [
    game.showsClock && [
      'time',
      texts.time(timeLimit === null ? duration : timeLimit - duration, 1),
    ],
    goal !== null && !lineGoal && ['toGo', goal.count - goal.made],
    hasScore && ['score', score],
    !mode.race && !isPuzzle(game) && ['level', level],
    !isRace && ['lines', texts.number(lines) + lineGoal],
    mode.race && pace(picture),
    isRace && ['faults', stats.finesseFaults],
    mode.attacks && ['attackRate', texts.number(perSecond(picture, stats.attack * 60), 1)],
    mode.attacks && ['sent', game.sent],
    isClassic && ['fourRate', texts.percent(lines && (stats.clears[3] * 4) / lines)],
    isClassic && ['drought', game.sinceI],
    best !== undefined && ['best', best],
  ];
  return html`<dl part="stats" class="panel">
    ${hasList ? goalList(picture) : nothing}
    ${list(picture, figures.filter(Boolean).slice(0, MOST_FIGURES - (hasList ? goals.length + 1 : 0)))}
  </dl>`;
}

/** The runs that the next clear could carry on. */
export function runs({ game, texts }: Picture): TemplateResult {
  const { combo, backToBack } = game;
  const lines = [
    backToBack > 0 && `${texts.words.backToBack} ×${texts.number(backToBack)}`,
    combo > 0 && texts.fill('combo', combo),
  ];
  return html`<div class="runs">
    ${lines.map((line) => (line ? html`<p .textContent=${line}></p>` : nothing))}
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
  const isTimed = game.mode.rankedBy === 'time' && game.reason === 'goal';
  const time: Figure = ['time', texts.time(duration, isTimed ? 2 : 0)];
  const points: Figure = ['score', score];
  const counts: [keyof Strings, number][] = [
    ...clears.map((count, index): [keyof Strings, number] => [`clear${(index + 1) as 1}`, count]),
    ['spin', spins],
    ['perfect', perfects],
    ['maxCombo', maxCombo],
    ['backToBack', maxBackToBack],
    ['attack', game.mode.attacks ? attack : 0],
    ['faults', game.mode.race || game.mode.puzzle ? finesseFaults : 0],
  ];
  const [lead, other] = isTimed ? [time, points] : [points, time];
  const main: Figure[] = [['lines', lines], ['level', level], other, pace(picture)];
  const details = counts.filter(([, count]) => count > 0);
  return html`<dl class="lead">${list(picture, [lead])}</dl>
    ${picture.extras('lead')}
    <dl class="result">${list(picture, main)}</dl>
    ${details.length > 0 ? html`<dl class="details">${list(picture, details)}</dl>` : nothing}`;
}
