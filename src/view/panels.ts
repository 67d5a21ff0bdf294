import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Move } from '../engine/actions.js';
import { allows } from '../engine/play/steering.js';
import type { Strings } from '../settings/strings.js';
import { iconButton } from './buttons.js';
import type { Rendered } from './buttons.js';
import { icon } from './icons.js';
import type { Model } from './model.js';
import { preview } from './previews.js';

/** The letters in the longest word on a side panel. The labels shrink until that one fits. */
export function longestLabel({ hold, next, score, level, lines, time, best }: Strings): number {
  const words = [hold, next, score, level, lines, time, best].join(' ').split(/[\s-]/);
  return Math.max(7, ...words.map(({ length }) => length));
}

export function holdPanel({ game, texts }: Model): Rendered {
  if (!game.rules.hold) return nothing;
  return html`<div part="hold" class="panel ${game.holdUsed ? 'spent' : ''}" aria-hidden="true">
    <div class="label">${texts.words.hold}</div>
    <div class="preview">${preview(game, game.held, game.heldColor)}</div>
  </div>`;
}

export function nextPanel({ texts, values }: Model, previews: HTMLElement): Rendered {
  if (values.previews === 0) return nothing;
  return html`<div part="next" class="panel" aria-hidden="true">
    <div class="label">${texts.words.next}</div>
    ${previews}
  </div>`;
}

function muteButton({ values: { sound, muted }, texts, commands }: Model): Rendered {
  if (!sound) return nothing;
  return iconButton(
    muted ? 'muted' : 'sound',
    texts.words.mute,
    commands.toggleMute,
    'mute',
    muted,
  );
}

/** Small buttons in the game's lower corner. In play they need a side column to stand in. */
export function corner(model: Model): TemplateResult {
  const { status, values, texts, commands, fullScreen } = model;
  const isPlaying = status === 'playing';
  const hasRoom = !isPlaying || (!values.bare && values.previews > 0);
  return html`<div class="corner">
    ${isPlaying ? nothing : muteButton(model)}
    ${fullScreen !== undefined && hasRoom ? iconButton(fullScreen ? 'shrink' : 'enlarge', texts.words.fullScreen, commands.toggleFullScreen, 'fullscreen', fullScreen) : nothing}
  </div>`;
}

/** Small buttons in the corners of the headroom, during play. */
export function tools(model: Model): Rendered {
  const { status, source, game, canPause, texts, commands } = model;
  if (status !== 'playing') return nothing;
  return html`${muteButton(model)}
  ${source === 'player' && game.mode.puzzle ? iconButton('undo', texts.words.undo, commands.undo) : nothing}
  ${source !== 'replay' && canPause ? iconButton('pause', texts.words.pause, commands.togglePause, 'pause') : nothing}`;
}

const THUMBS: Move[][] = [
  ['hold', 'softDrop', 'left', 'right'],
  ['rotate180', 'hardDrop', 'rotateLeft', 'rotateRight'],
];

/** A keyboard has keys for these, so they are no tab stops. */
export function pad({ game, texts }: Model): TemplateResult {
  const button = (action: Move): TemplateResult =>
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
