import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { totalsOf } from '../engine/snapshot.js';
import { keyList } from './help.js';
import type { Model } from './model.js';
import { nameField } from './name-field.js';
import { figure } from './panels.js';
import type { Rendered } from './panels.js';

export function button(label: string, onClick: () => void, className = ''): TemplateResult {
  return html`<button part="button" type="button" class=${className} @click=${onClick}>
    ${label}
  </button>`;
}

export function endTitle({ game: { reason }, texts: { words } }: Model): string {
  return reason === 'goal' || reason === 'won'
    ? words[reason]
    : reason === 'out-of-pieces'
      ? words.outOfPieces
      : words.gameOver;
}

function links({ texts: { words }, commands: { open }, ranking }: Model): TemplateResult {
  return html`<div class="links">
    ${button(words.options, () => open('options'))}
    ${ranking ? button(words.topTen, () => open('scores')) : nothing}
    ${button(words.help, () => open('help'))}
  </div>`;
}

/** Rows above a starting board that the key list and the links need, as shares of the well. */
const ROOM_FOR_KEYS = 0.8;
const ROOM_FOR_LINKS = 0.4;

function readyScreen(model: Model): TemplateResult {
  const {
    game,
    texts: { words },
    commands,
  } = model;
  const { mode, rows } = game.setup;
  const empty = game.stack.height === 0;
  const room = empty ? 1 : rows < 20 ? 0 : 1 - game.stack.height / rows;
  return html`<div class="message">
      <slot name="ready">
        ${empty ? html`<div class="title">${mode === 'endless' ? words.title : words[mode]}</div>` : nothing}
        ${
          room >= ROOM_FOR_KEYS
            ? html`${keyList(model, 1)}
                <p class="gestures">${words.touchHelp}</p>`
            : nothing
        }
      </slot>
    </div>
    ${button(words.start, commands.start, 'primary')}
    ${room >= ROOM_FOR_LINKS ? links(model) : nothing}`;
}

function pausedScreen(model: Model): TemplateResult {
  const {
    texts: { words },
    commands,
  } = model;
  return html`<div class="message">
      <slot name="paused"><div class="title">${words.paused}</div></slot>
      ${model.pauseReason ? html`<p>${words[model.pauseReason]}</p>` : nothing}
    </div>
    ${button(words.resume, commands.resume, 'primary')}
    ${model.source === 'replay' ? button(words.back, commands.back) : nothing}
    ${model.coversGame ? nothing : button(words.newGame, commands.start)} ${links(model)}`;
}

function overScreen(model: Model): TemplateResult {
  const { game, texts, commands, hasReplay, canGo } = model;
  const { words } = texts;
  const { score, lines, level, pieces, duration } = totalsOf(game);
  const timed = game.mode.rankedBy === 'time' && game.reason === 'goal';
  return html`<div class="message">
      <slot name="over">
        <div class="title">${endTitle(model)}</div>
        <dl class="result">
          ${figure(timed ? words.time : words.score, timed ? texts.time(duration, 2) : texts.number(score))}
          ${figure(words.lines, texts.number(lines))} ${figure(words.level, texts.number(level))}
          ${figure(timed ? words.score : words.time, timed ? texts.number(score) : texts.time(duration, 0))}
          ${figure(words.piecesPerSecond, texts.number(duration > 0 ? (pieces * 1000) / duration : 0, 2))}
        </dl>
        ${nameField(model, model.source === 'replay' ? undefined : model.ranking?.own, () => commands.open('scores'))}
      </slot>
    </div>
    ${canGo ? button(words.playAgain, commands.start, 'primary') : nothing}
    ${canGo && hasReplay ? button(words.watchReplay, commands.watch) : nothing} ${links(model)}`;
}

export function overlay(model: Model): Rendered {
  const { status, game } = model;
  if (status === 'playing') return nothing;
  const screens = { ready: readyScreen, paused: pausedScreen, over: overScreen };
  return html`<div
    part="overlay"
    class="overlay ${status === 'ready' && game.stack.height > 0 ? 'aside' : ''}"
  >
    <div class="card">${screens[status](model)}</div>
  </div>`;
}
