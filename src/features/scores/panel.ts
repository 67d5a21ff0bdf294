import { html, nothing, svg } from 'lit';
import type { TemplateResult } from 'lit';
import type { Seam } from '../../element/feature.js';
import { SOLO_MODES } from '../../element/settings/solo-modes.js';
import type { Strings } from '../../element/strings.js';
import { button } from '../../element/view/buttons.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Panel, Picture } from '../../element/view/picture.js';
import { readGoals } from '../../engine/goals.js';
import { MODES } from '../../engine/modes/index.js';
import type { ModeName } from '../../engine/modes/index.js';
import { ownChallenge } from '../../engine/options/setup.js';
import { goalsInWords } from '../../kit/texts/goal.js';
import type { Texts } from '../../kit/texts/texts.js';
import { saveAsCsv } from './csv.js';
import type { NameEntry } from './name-entry.js';
import { measureOf } from './ranking.js';
import type { Scores } from './scores.js';
import type { TopTen } from './top-ten.js';

/** The trend is the mean of this many games. */
const TREND = 5;

/** From ISO 8601. The year is left out while it is this one. */
function dateText(texts: Texts<Strings>, iso: string): string {
  const date = new Date(iso);
  if (Number.isNaN(date.getTime())) return '';
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : '2-digit';

  return date.toLocaleDateString(texts.intlLocale, { year, month: 'short', day: 'numeric' });
}

function setupLine({ texts }: Picture, { setup }: TopTen): string {
  const { words } = texts;
  const { mode, rules, cols, rows, startLevel, seed } = setup;
  const size = `${cols === 'auto' ? words.auto : texts.number(cols)} × ${texts.number(rows)}`;
  const rulesName = typeof rules === 'string' ? words[rules] : words.ownRules;
  const { goal } = ownChallenge(setup);
  return [
    words[mode],
    goal && goalsInWords(readGoals(goal), words, texts),
    rulesName,
    size,
    texts.fill('levelUp', startLevel),
    seed,
  ]
    .filter(Boolean)
    .join(' · ');
}

function modeSwitch(
  { texts, choosesMode }: Picture,
  { setup }: TopTen,
  show: (mode: ModeName) => void,
): Rendered {
  if (!choosesMode) return nothing;
  const modes = SOLO_MODES.filter((mode) => MODES[mode].rankedBy);
  const tabs = modes.map(
    (mode) =>
      html`<button
        part="button"
        type="button"
        aria-pressed=${mode === setup.mode}
        @click=${(): void => show(mode)}
      >
        ${texts.words[mode]}
      </button>`,
  );
  return html`<div class="tabs" role="group" aria-label=${texts.words.modes}>${tabs}</div>`;
}

function table({ texts }: Picture, records: TopTen, ownId: string | undefined): TemplateResult {
  const { words } = texts;
  const headings = [words.name, records.byTime ? words.time : words.score, words.date, words.lines];
  const rows = records.read().map(
    (entry, index) =>
      html`<tr aria-current=${entry.id === ownId} translate="no">
        <td>${texts.number(index + 1)}</td>
        <td><bdi>${entry.name || words.anonymous}</bdi></td>
        <td>${measureOf(texts, records, entry)}</td>
        <td>${dateText(texts, entry.date)}</td>
        <td>${texts.number(entry.lines)}</td>
      </tr>`,
  );
  return html`<table>
    <tr class="label">
      <td></td>
      ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
    </tr>
    ${rows}
  </table>`;
}

/** A dot for each game under one name, oldest first, and a line for the trend. Better is always higher. */
function plot({ texts }: Picture, records: TopTen, player: string): Rendered {
  const history = records.history().filter(({ name }) => name === player);
  if (history.length < 2) return nothing;
  const merits = history.map((game) => records.meritOf(game)).reverse();
  const [worst, best] = [Math.min(...merits), Math.max(...merits)];
  const point = (merit: number, index: number): string =>
    `${(100 * index) / (merits.length - 1)} ${best === worst ? 50 : (100 * (best - merit)) / (best - worst)}`;
  const trend = merits.map((_, index) => {
    const recent = merits.slice(Math.max(0, index + 1 - TREND), index + 1);
    return recent.reduce((sum, merit) => sum + merit) / recent.length;
  });
  const named = (merit: number): string =>
    measureOf(texts, records, { score: merit, duration: Math.abs(merit) });
  const caption = texts.fill('recentGames', history.length);
  const marks = svg`<path class="dots" d=${merits.map((merit, index) => `M${point(merit, index)}h0`).join('')} />
    <path d=${`M${trend.map(point).join('L')}`} />`;
  return html`<figure class="plot">
    <figcaption class="label" .textContent=${caption}></figcaption>
    <div translate="no"><span>${named(best)}</span><span>${named(worst)}</span></div>
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="${caption}. ${named(trend[0])} → ${named(trend[trend.length - 1])}"
    >
      ${marks}
    </svg>
  </figure>`;
}

/** The dialog. It opens on the game's own mode. */
export class TopTenPanel implements Panel {
  readonly name = 'scores';
  readonly title = 'topTen';
  readonly #game: Seam;
  readonly #scores: Scores;
  readonly #names: NameEntry;
  #mode: ModeName | undefined;

  constructor(game: Seam, scores: Scores, names: NameEntry) {
    this.#names = names;
    this.#game = game;
    this.#scores = scores;
  }

  opened(): void {
    this.#mode = undefined;
    this.#scores.refresh();
  }

  body(picture: Picture): TemplateResult {
    const empty = html`<p>${picture.texts.words.noScores}</p>`;
    const topTen = this.#scores.listFor(this.#mode);
    if (!topTen) return empty;
    const { last, playerName } = this.#scores;
    const ownId = last?.id;
    const [entries, history] = [topTen.read(), topTen.history()];
    const show = (mode: ModeName): void => {
      this.#mode = mode;
      this.#game.host.requestUpdate();
    };
    return html`${modeSwitch(picture, topTen, show)}
      <p class="note" .textContent=${setupLine(picture, topTen)}></p>
      ${topTen.games().some(({ id }) => id === ownId) ? this.#names.row(picture) : nothing}
      ${plot(picture, topTen, last?.name ?? playerName)}
      ${entries.length > 0 ? table(picture, topTen, ownId) : empty}
      ${this.#watchButton(picture, topTen)}
      ${
        history.length > 0
          ? button(picture.texts.words.saveCsv, () => saveAsCsv(history, topTen.setup.mode))
          : nothing
      }`;
  }

  #watchButton({ texts, values }: Picture, topTen: TopTen): Rendered {
    const watch = this.#game.member('watch');
    const replay = topTen.bestReplay();
    if (!watch || !replay || values.without.includes('replay')) return nothing;
    return button(texts.words.watchBest, () => watch(replay));
  }
}
