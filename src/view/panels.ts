import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Action } from '../engine/actions.js';
import { leftOfGoal } from '../engine/play/progress.js';
import { allows } from '../engine/play/steering.js';
import { showsClock, totalsOf } from '../engine/snapshot.js';
import { MILLISECOND, NEVER } from '../engine/time.js';
import type { Strings } from '../settings/strings.js';
import { icon } from './icons.js';
import type { Model } from './model.js';
import { preview } from './previews.js';

export type Rendered = TemplateResult | typeof nothing;

/** The letters in the longest word on a side panel. The labels shrink until that one fits. */
export function longestLabel({ hold, next, score, level, lines, time, best }: Strings): number {
  const words = [hold, next, score, level, lines, time, best].join(' ').split(/[\s-]/);
  return Math.max(1, ...words.map(({ length }) => length));
}

export function holdPanel({ game, texts }: Model): Rendered {
  if (!game.rules.hold) return nothing;
  return html`<div part="hold" class="panel ${game.holdUsed ? 'spent' : ''}" aria-hidden="true">
    <div class="label">${texts.words.hold}</div>
    <div class="preview">${preview(game, game.held, game.dealt)}</div>
  </div>`;
}

export function nextPanel({ texts, values }: Model, previews: HTMLElement): Rendered {
  if (values.previews === 0) return nothing;
  return html`<div part="next" class="panel" aria-hidden="true">
    <div class="label">${texts.words.next}</div>
    ${previews}
  </div>`;
}

export function figure(label: string, value: string): TemplateResult {
  return html`<div>
    <dt class="label">${label}</dt>
    <dd class=${value.length > 9 ? 'longer' : value.length > 6 ? 'long' : ''}>${value}</dd>
  </div>`;
}

export function statsPanel({ game, texts, ranking }: Model): TemplateResult {
  const { words } = texts;
  const { score, level, lines, duration } = totalsOf(game);
  const { goal, timeLimit } = game;
  const best = ranking?.entries.at(0);
  const lineGoal = goal?.thing === 'line' ? `/${texts.number(goal.count)}` : '';
  return html`<dl part="stats" class="panel">
    ${showsClock(game) ? figure(words.time, texts.time(timeLimit === NEVER ? duration : timeLimit / MILLISECOND - duration, 1)) : nothing}
    ${goal && !lineGoal ? figure(words.toGo, texts.number(leftOfGoal(game))) : nothing}
    ${figure(words.score, texts.number(score))} ${figure(words.level, texts.number(level))}
    ${figure(words.lines, texts.number(lines) + lineGoal)}
    ${best ? figure(words.best, ranking?.byTime ? texts.time(best.duration, 2) : texts.number(best.score)) : nothing}
  </dl>`;
}

function muteButton({ values, texts, commands }: Model): Rendered {
  if (!values.sound) return nothing;
  return html`<button
    part="button mute"
    class="tool mute"
    aria-label=${texts.words.mute}
    aria-pressed=${values.muted}
    @click=${commands.toggleMute}
  >
    ${icon(values.muted ? 'muted' : 'sound')}
  </button>`;
}

/** Small buttons in the game's lower corner. In play they need a side column to stand in. */
export function corner(model: Model): TemplateResult {
  const { status, values, texts, commands, fullScreen } = model;
  const isPlaying = status === 'playing';
  const hasRoom = !isPlaying || (!values.bare && values.previews > 0);
  return html`<div class="corner">
    ${isPlaying ? nothing : muteButton(model)}
    ${
      fullScreen !== undefined && hasRoom
        ? html`<button
            part="button fullscreen"
            class="tool"
            aria-label=${texts.words.fullScreen}
            aria-pressed=${fullScreen}
            @click=${commands.toggleFullScreen}
          >
            ${icon(fullScreen ? 'shrink' : 'enlarge')}
          </button>`
        : nothing
    }
  </div>`;
}

/** Small buttons in the corners of the headroom. */
export function tools(model: Model): TemplateResult {
  const { status, source, texts, commands, replaySpeed } = model;
  const playing = status === 'playing';
  return html`
    ${playing ? muteButton(model) : nothing}
    ${
      playing && source === 'replay'
        ? html`<button
              part="button"
              class="tool speed"
              aria-label=${texts.fill('replaySpeed', replaySpeed)}
              @click=${commands.changeReplaySpeed}
            >
              ${texts.number(replaySpeed, replaySpeed < 1 ? 1 : 0)}×</button
            ><button
              part="button"
              class="tool back"
              aria-label=${texts.words.back}
              @click=${commands.back}
            >
              ${icon('back')}
            </button>`
        : nothing
    }
    ${playing && model.canPause ? html`<button part="button pause" class="tool" aria-label=${texts.words.pause} @click=${commands.togglePause}>${icon('pause')}</button>` : nothing}
  `;
}

const THUMBS: Action[][] = [
  ['hold', 'softDrop', 'left', 'right'],
  ['rotate180', 'hardDrop', 'rotateLeft', 'rotateRight'],
];

/** A keyboard has keys for these, so they are no tab stops. */
export function pad({ game, texts }: Model): TemplateResult {
  const button = (action: Action): TemplateResult =>
    allows(game.rules, action)
      ? html`<button
          part="button"
          tabindex="-1"
          data-action=${action}
          aria-label=${texts.words[action]}
        >
          ${icon(action)}
        </button>`
      : html`<i></i>`;
  return html`<div part="touch-controls" class="pad">
    ${THUMBS.map((actions) => html`<div>${actions.map(button)}</div>`)}
  </div>`;
}
