import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { canUndo } from '../engine/records/undo.js';
import { button, firstClick } from './buttons.js';
import type { Rendered } from './buttons.js';
import { resultFigures } from './figures.js';
import { goalText } from './goal.js';
import { keyList } from './help.js';
import type { Model, Panel } from './model.js';
import { modeButtons } from './modes.js';
import { nameField } from './name-field.js';

/** A button with a part name of its own, unless the page has taken that feature away. */
function namedButton(
  model: Model,
  name: string,
  label: string,
  onClick: () => void,
  isMain = false,
): Rendered {
  if ((model.values.without as string[]).includes(name)) return nothing;
  return button(label, onClick, isMain ? 'primary' : '', name);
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
    ${model.status !== 'ready' && model.modes.length > 0 ? button(words.modes, () => model.commands.open('newGame')) : nothing}
    ${link('options', words.options)} ${model.ranking ? link('scores', words.topTen) : nothing}
    ${link('help', words.help)}
  </div>`;
}

const restartButton = (model: Model, label: string, isMain = false): Rendered =>
  model.canStart
    ? button(label, firstClick(model.commands.start), isMain ? 'primary' : '', 'restart')
    : nothing;

/** Rows above a starting board that the key list and the links need, as shares of the well. */
const ROOM_FOR_KEYS = 0.8;
const ROOM_FOR_LINKS = 0.4;

function readyScreen(model: Model): TemplateResult {
  const { game, texts, commands, modes } = model;
  const { words } = texts;
  const { mode, rows } = game.setup;
  const goal = modes.length === 0 && goalText(model);
  const empty = game.stack.height === 0;
  const room = empty ? 1 : rows < 20 ? 0 : 1 - game.stack.height / rows;
  return html`<div class="message">
      <slot name="ready">
        ${empty ? html`<div class="title">${mode === 'endless' ? words.title : words[mode]}</div>` : nothing}
        ${goal ? html`<p class="goal"><span class="label">${words.target}</span> ${goal}</p>` : nothing}
        ${modes.length > 0 ? modeButtons(model) : nothing}
        ${room >= ROOM_FOR_KEYS ? [keyList(model, 1), html`<p class="gestures">${words.touchHelp}</p>`] : nothing}
      </slot>
    </div>
    ${namedButton(model, 'start', words.start, commands.start, true)}
    ${room >= ROOM_FOR_LINKS ? links(model) : nothing}`;
}

function pausedScreen(model: Model): TemplateResult {
  const { words } = model.texts;
  return html`<div class="message">
      <slot name="paused"><div class="title">${words.paused}</div></slot>
      ${model.pauseReason ? html`<p>${words[model.pauseReason]}</p>` : nothing}
    </div>
    ${namedButton(model, 'resume', words.resume, model.commands.resume, true)}
    ${restartButton(model, words.newGame)} ${links(model)}`;
}

function overScreen(model: Model): TemplateResult {
  const { game, source, texts, commands, values, hasReplay, isAtRest } = model;
  const { words } = texts;
  const showScores = (): void =>
    void (values.without.includes('scores') || commands.open('scores'));
  return html`<div class="message">
      <slot name="over">
        <div class="title">${endTitle(model)}</div>
        ${resultFigures(model)}
        ${nameField(model, source === 'replay' ? undefined : model.ranking?.own, showScores)}
      </slot>
    </div>
    ${restartButton(model, words.playAgain, true)}
    ${isAtRest && hasReplay && source !== 'replay' ? namedButton(model, 'replay', words.watchReplay, commands.watch) : nothing}
    ${source === 'player' && canUndo(game) ? button(words.undo, commands.undo) : nothing}
    ${links(model)}`;
}

/** `isLate` lets the last move's callout be seen first. */
export function overlay(model: Model, isLate: boolean): Rendered {
  const { status, source, game, modes } = model;
  // A paused replay is there to be looked at.
  if (status === 'playing' || (status === 'paused' && source === 'replay')) return nothing;
  const screens = { ready: readyScreen, paused: pausedScreen, over: overScreen };
  const look =
    status !== 'ready'
      ? isLate && 'late'
      : game.stack.height > 0
        ? 'aside'
        : modes.length > 0 && 'door';
  return html`<div part="overlay" class="overlay ${look || ''}">
    <div class="card" dir=${model.texts.dir}>${screens[status](model)}</div>
  </div>`;
}
