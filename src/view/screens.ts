import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { totalsOf } from '../engine/snapshot.js';
import { goalText } from './goal.js';
import { keyList } from './help.js';
import type { Model, Panel } from './model.js';
import { nameField } from './name-field.js';
import { figure } from './panels.js';
import type { Rendered } from './panels.js';

export function button(
  label: string,
  onClick: (event: MouseEvent) => unknown,
  className = '',
  part = 'button',
): TemplateResult {
  return html`<button part=${part} type="button" class=${className} @click=${onClick}>
    ${label}
  </button>`;
}

/** A button with a part name of its own, unless the page has taken that feature away. */
function namedButton(
  model: Model,
  name: string,
  label: string,
  onClick: () => void,
  isMain = false,
): Rendered {
  if ((model.values.without as string[]).includes(name)) return nothing;
  return button(label, onClick, isMain ? 'primary' : '', `button ${name}`);
}

export function endTitle({ game: { reason, goal, mode }, texts: { words } }: Model): string {
  if (reason === 'goal') return mode.puzzle && goal ? words.solved : words.goal;
  if (reason === 'out-of-pieces') return goal ? words.notSolved : words.outOfPieces;
  return reason === 'won' ? words.won : reason === 'time-up' ? words.timeUp : words.gameOver;
}

function links(model: Model): TemplateResult {
  const { words } = model.texts;
  const link = (panel: Panel, label: string): Rendered =>
    namedButton(model, panel, label, () => model.commands.open(panel));
  return html`<div class="links">
    ${link('options', words.options)} ${model.ranking ? link('scores', words.topTen) : nothing}
    ${link('help', words.help)}
  </div>`;
}

/** The second click of a double click was meant for whatever the first one took away. */
const restartButton = (model: Model, label: string, isMain = false): Rendered =>
  model.canStart
    ? button(
        label,
        ({ detail }) => detail < 2 && model.commands.start(),
        isMain ? 'primary' : '',
        'button restart',
      )
    : nothing;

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
  const goal = goalText(model);
  const empty = game.stack.height === 0;
  const room = empty ? 1 : rows < 20 ? 0 : 1 - game.stack.height / rows;
  return html`<div class="message">
      <slot name="ready">
        ${empty ? html`<div class="title">${mode === 'endless' ? words.title : words[mode]}</div>` : nothing}
        ${goal && html`<p class="goal"><span class="label">${words.target}</span> ${goal}</p>`}
        ${
          room >= ROOM_FOR_KEYS
            ? html`${keyList(model, 1)}
                <p class="gestures">${words.touchHelp}</p>`
            : nothing
        }
      </slot>
    </div>
    ${namedButton(model, 'start', words.start, commands.start, true)}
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
    ${namedButton(model, 'resume', words.resume, commands.resume, true)}
    ${model.source === 'replay' ? button(words.back, commands.back) : nothing}
    ${model.coversGame ? nothing : restartButton(model, words.newGame)} ${links(model)}`;
}

function overScreen(model: Model): TemplateResult {
  const { game, texts, commands, hasReplay, isAtRest } = model;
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
        ${nameField(model, model.source === 'replay' ? undefined : model.ranking?.own, () => void (model.values.without.includes('scores') || commands.open('scores')))}
      </slot>
    </div>
    ${restartButton(model, words.playAgain, true)}
    ${isAtRest && hasReplay ? namedButton(model, 'replay', words.watchReplay, commands.watch) : nothing}
    ${links(model)}`;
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
