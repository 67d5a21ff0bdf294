import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { leftOfGoal } from '../engine/play/progress.js';
import { comboOf, showsClock, totalsOf } from '../engine/snapshot.js';
import { MILLISECOND, NEVER, SECOND } from '../engine/time.js';
import type { Strings } from '../settings/strings.js';
import type { Model, Ranking, ScoreRow } from './model.js';
import type { Texts } from './texts.js';

// Which figures suit which game, in play and on its result.

/** The name of a label, and a value. False leaves it out. */
type Figure = [keyof Strings, string | number] | false;

function list({ texts }: Model, figures: Figure[]): TemplateResult[] {
  return figures.flatMap((figure) => {
    if (!figure) return [];
    const value = typeof figure[1] === 'number' ? texts.number(figure[1]) : figure[1];
    return html`<div>
      <dt class="label">${texts.words[figure[0]]}</dt>
      <dd class=${value.length > 9 ? 'longer' : value.length > 6 ? 'long' : ''}>${value}</dd>
    </div>`;
  });
}

/** A top ten's measure of a game: its time or its score. */
export const measureOf = (
  texts: Texts,
  { byTime }: Pick<Ranking, 'byTime'>,
  { duration, score }: Pick<ScoreRow, 'duration' | 'score'>,
): string => (byTime ? texts.time(duration, 2) : texts.number(score));

const perSecond = ({ game: { time } }: Model, count: number): number =>
  time > 0 ? (count * SECOND) / time : 0;

const pace = (model: Model): Figure => [
  'piecesPerSecond',
  model.texts.number(perSecond(model, model.game.pieces), 2),
];

/** More would not fit beside the well. */
const MOST_FIGURES = 6;

export function statsPanel(model: Model): TemplateResult {
  const { game, texts, ranking } = model;
  const { score, level, lines, duration } = totalsOf(game);
  const { goal, timeLimit, mode, stats } = game;
  const isRace = mode.rankedBy === 'time';
  const isClassic = game.rules.fixedHandling !== null && !isRace;
  const lineGoal = goal?.thing === 'line' && !isRace ? `/${texts.number(goal.count)}` : '';
  const best = ranking?.entries.at(0);
  const figures: Figure[] = [
    showsClock(game) && [
      'time',
      texts.time(timeLimit === NEVER ? duration : timeLimit / MILLISECOND - duration, 1),
    ],
    goal !== null && !lineGoal && ['toGo', leftOfGoal(game)],
    !isRace && ['score', score],
    !mode.race && ['level', level],
    !isRace && ['lines', texts.number(lines) + lineGoal],
    mode.race && pace(model),
    isRace && ['faults', stats.finesseFaults],
    mode.attacks && ['attackRate', texts.number(perSecond(model, stats.attack * 60), 1)],
    mode.attacks && ['sent', game.sent],
    isClassic && ['fourRate', texts.percent(lines && (stats.clears[3] * 4) / lines)],
    isClassic && ['drought', game.sinceI],
    !!ranking && !!best && ['best', measureOf(texts, ranking, best)],
  ];
  return html`<dl
    part="stats"
    class="panel ${model.status === 'ready' && model.modes.length > 0 ? 'covered' : ''}"
  >
    ${list(model, figures.filter(Boolean).slice(0, MOST_FIGURES))}
  </dl>`;
}

/** The runs that the next clear could carry on. */
export function runs({ game, texts }: Model): TemplateResult {
  const combo = comboOf(game);
  return html`<div class="runs">
    ${game.backToBack > 0 ? html`<p>${texts.words.backToBack} ×${texts.number(game.backToBack)}</p>` : nothing}
    ${combo > 0 ? html`<p>${texts.fill('combo', combo)}</p>` : nothing}
  </div>`;
}

/** Says so if the result is the player's best, and by how much it beat the one before. */
function record({ ranking, texts, source }: Model): unknown {
  const [first, second] = ranking?.entries ?? [];
  if (!ranking || !second || first !== ranking.own || source === 'replay') return nothing;
  const margin = { duration: second.duration - first.duration, score: first.score - second.score };
  return html`<p class="record">${texts.fill('newBest', measureOf(texts, ranking, margin))}</p>`;
}

export function resultFigures(model: Model): TemplateResult {
  const { game, texts } = model;
  const { score, lines, level, duration } = totalsOf(game);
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
  return html`<dl class="result">
      ${list(model, [isTimed ? time : points, ['lines', lines], ['level', level], isTimed ? points : time, pace(model)])}
    </dl>
    ${record(model)}
    <dl class="details">
      ${list(
        model,
        counts.filter(([, count]) => count > 0),
      )}
    </dl>`;
}
