import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { LEVELS } from '../../bot/levels/index.js';
import { icon, ICONS } from '../../kit/icons.js';
import { fill } from '../../kit/texts/locale.js';
import type { Verdict } from './rounds.js';
import { PICKED_RULES } from './settings.js';
import type { PickedRules } from './settings.js';
import type { MatchStrings } from './strings.js';

/** The plain values that the frame draws. */
export interface Standing {
  words: MatchStrings;
  /** The page's, or a replay's. */
  names: string[] | null;
  /** For each board, whether the bot plays it. */
  bots: boolean[];
  wins: number[];
  firstTo: number;
  verdict: Verdict | undefined;
  /** Undefined if the level has no say. */
  level: number | undefined;
  /** Undefined if the page has fixed the level. */
  pick: ((level: number) => void) | undefined;
  /** Undefined if the player has no say in them. */
  rules: PickedRules | undefined;
  pickRules: (rules: PickedRules) => void;
  isPlaying: boolean;
  isFullScreen: boolean;
  /** Undefined where it is not offered. */
  toggleFullScreen: (() => void) | undefined;
}

/** More rounds than this are not drawn as dots. */
const MOST_DOTS = 5;

const levelName = (words: MatchStrings, level: number): string =>
  `${level} · ${words[`level${level}` as keyof MatchStrings]}`;
const hasLonePerson = ({ bots }: Standing): boolean => bots[0] !== bots[1];

export function nameOf(standing: Standing, side: number): string {
  const { words, bots, names } = standing;
  if (names) return names[side];
  if (hasLonePerson(standing)) return bots[side] ? words.bot : words.you;
  return fill(words.playerNumber, side + 1);
}

/** The verdict as one board's player would be told it, or else as anyone would. */
export function verdictText(standing: Standing, side?: number): string {
  const { words, verdict, bots } = standing;
  const reader = side ?? (hasLonePerson(standing) ? bots.indexOf(false) : undefined);
  if (!verdict) return '';
  if (verdict.winner === null) return words.draw;
  if (reader === undefined || bots[reader]) {
    return fill(
      verdict.isMatchOver ? words.matchTo : words.roundTo,
      nameOf(standing, verdict.winner),
    );
  }
  if (verdict.winner === reader) return verdict.isMatchOver ? words.matchWon : words.roundWon;
  return verdict.isMatchOver ? words.matchLost : words.roundLost;
}

/** The boards and a replay share one root, which keeps what was learnt of the page, such as its font. */
export const frame = (classes: string, inset: TemplateResult): TemplateResult =>
  html`<div class="root ${classes}">${inset}</div>`;

interface Menu<Value> {
  part: string;
  label: string;
  /** Each value, with its text. */
  choices: [Value, string][];
  chosen: Value;
  pick: (value: Value) => void;
}

function menu<Value>(
  { part, label, choices, chosen, pick }: Menu<Value>,
  { isPlaying }: Standing,
): TemplateResult {
  const change = ({ target }: Event): void =>
    pick(choices[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<select
    part=${part}
    aria-label=${label}
    autocomplete="off"
    ?disabled=${isPlaying}
    @change=${change}
  >
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
  </select>`;
}

function levelPicker(standing: Standing): unknown {
  const { words, level, pick } = standing;
  if (level === undefined) return nothing;
  if (!pick) return html`<small>${levelName(words, level)}</small>`;
  const choices = LEVELS.map((_, index): [number, string] => [
    index + 1,
    levelName(words, index + 1),
  ]);
  return menu({ part: 'level', label: words.botLevel, choices, chosen: level, pick }, standing);
}

function rulesPicker(standing: Standing): unknown {
  const { words, rules, pickRules: pick } = standing;
  if (!rules) return nothing;
  const choices = PICKED_RULES.map((name): [PickedRules, string] => [name, words[name]]);
  return menu({ part: 'rules', label: words.rules, choices, chosen: rules, pick }, standing);
}

function player(standing: Standing, side: number): TemplateResult {
  const { bots, wins, firstTo, verdict } = standing;
  const dots = Array.from(
    { length: firstTo > MOST_DOTS ? 0 : firstTo },
    (_, round) => html`<i class=${round < wins[side] ? 'won' : ''}></i>`,
  );
  return html`<div class="player ${verdict?.winner === side ? 'winner' : ''}">
    <div><b dir="auto">${nameOf(standing, side)}</b><span class="dots">${dots}</span></div>
    ${side === bots.lastIndexOf(true) ? levelPicker(standing) : nothing}
  </div>`;
}

function fullScreenButton({ words, isFullScreen, toggleFullScreen }: Standing): unknown {
  if (!toggleFullScreen) return nothing;
  return html`<button
    part="fullscreen"
    aria-label=${words.fullScreen}
    title=${words.fullScreen}
    aria-pressed=${isFullScreen}
    @click=${toggleFullScreen}
  >
    ${icon(isFullScreen ? ICONS.shrink : ICONS.enlarge)}
  </button>`;
}

export function header(standing: Standing): TemplateResult {
  const { words, wins, firstTo } = standing;
  const verdict = verdictText(standing);
  return html`<header part="header">
    ${player(standing, 0)}
    <div class="middle">
      <b id="tally" part="tally" translate="no">${wins.join(' – ')}</b>
      <small>${fill(words.firstTo, firstTo)}</small>
    </div>
    ${player(standing, 1)} ${rulesPicker(standing)} ${fullScreenButton(standing)}
    <p role="status" .textContent=${verdict && `${verdict} ${wins.join(' – ')}`}></p>
  </header>`;
}
