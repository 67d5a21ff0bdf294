import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { button, firstClick } from './buttons.js';
import type { Rendered } from './buttons.js';
import { resultFigures } from './figures.js';
import { goalText } from './goal.js';
import { keyList } from './help.js';
import type { Picture, Panel } from './picture.js';
import { modeButtons } from './modes.js';
import { nameField } from './name-field.js';

/** A button with a part name of its own, unless the page has taken that feature away. */
function namedButton(
  picture: Picture,
  name: string,
  label: string,
  onClick: () => void,
  isMain = false,
): Rendered {
  if ((picture.values.without as string[]).includes(name)) return nothing;
  return button(label, onClick, isMain ? 'primary' : '', name);
}

/** Set whole, it still changes after a browser's translation has replaced its text node. */
const title = (text: string): TemplateResult =>
  html`<div class="title" .textContent=${text}></div>`;

export function endTitle({ game: { reason, goal, mode }, texts: { words } }: Picture): string {
  if (reason === 'goal') return mode.puzzle && goal ? words.solved : words.goal;
  if (reason === 'out-of-pieces') return goal ? words.notSolved : words.outOfPieces;
  return reason === 'won' ? words.won : reason === 'time-up' ? words.timeUp : words.gameOver;
}

function links(picture: Picture): TemplateResult {
  const { words } = picture.texts;
  const link = (panel: Panel, label: string): Rendered =>
    namedButton(picture, panel, label, () => picture.commands.open(panel));
  const hasModes = picture.status !== 'ready' && picture.modes.length > 0;
  return html`<div class="links">
    ${hasModes ? button(words.modes, () => picture.commands.open('newGame')) : nothing}
    ${link('options', words.options)} ${picture.ranking ? link('scores', words.topTen) : nothing}
    ${link('help', words.help)}
  </div>`;
}

/** After "Play from here", the first starts that position again, and the second leaves it. */
function restartButtons(picture: Picture): Rendered[] {
  const { canStart, isPosition, status, commands, texts, values, hasRestartKey } = picture;
  const { words } = texts;
  if (!canStart) return [];
  const again = firstClick(isPosition ? commands.retry : commands.start);
  const key = hasRestartKey ? texts.key(values.keyMap.restart[0]) : '';
  const first =
    status === 'over'
      ? button(words.playAgain, again, 'primary', 'restart', key)
      : button(isPosition ? words.restart : words.newGame, again, '', 'restart');
  return [first, isPosition ? button(words.newGame, firstClick(commands.start)) : nothing];
}

/** Rows above a starting board that the key list and the links need, as shares of the well. */
const ROOM_FOR_KEYS = 0.8;
const ROOM_FOR_LINKS = 0.4;

function readyScreen(picture: Picture): TemplateResult {
  const { game, texts, commands, modes } = picture;
  const { words } = texts;
  const { mode, rows } = game.setup;
  const goal = modes.length === 0 && goalText(picture);
  const empty = game.stackHeight === 0;
  const room = empty ? 1 : rows < 20 ? 0 : 1 - game.stackHeight / rows;
  return html`<div class="message">
      <slot name="ready">
        ${empty ? title(mode === 'endless' ? words.title : words[mode]) : nothing}
        ${goal ? html`<p class="goal"><span class="label">${words.target}</span> ${goal}</p>` : nothing}
        ${modes.length > 0 ? modeButtons(picture) : nothing}
        ${room >= ROOM_FOR_KEYS ? [keyList(picture, 1), html`<p class="gestures">${words.touchHelp}</p>`] : nothing}
      </slot>
    </div>
    ${namedButton(picture, 'start', words.start, commands.start, true)}
    ${room >= ROOM_FOR_LINKS ? links(picture) : nothing}`;
}

function pausedScreen(picture: Picture): TemplateResult {
  const { words } = picture.texts;
  return html`<div class="message">
      <slot name="paused">${title(words.paused)}</slot>
      ${picture.pauseReason ? html`<p>${words[picture.pauseReason]}</p>` : nothing}
    </div>
    ${namedButton(picture, 'resume', words.resume, picture.commands.resume, true)}
    ${restartButtons(picture)} ${links(picture)}`;
}

function overScreen(picture: Picture): TemplateResult {
  const { game, source, texts, commands, values, replayText, isAtRest } = picture;
  const { words } = texts;
  const showScores = (): void =>
    void (values.without.includes('scores') || commands.open('scores'));
  const canWatch = isAtRest && replayText !== null && source !== 'replay';
  return html`<div class="message">
      <slot name="over">
        ${title(endTitle(picture))} ${resultFigures(picture)}
        ${source === 'replay' ? nothing : nameField(picture, showScores)}
      </slot>
    </div>
    ${restartButtons(picture)}
    ${canWatch ? namedButton(picture, 'replay', words.watchReplay, commands.watch) : nothing}
    ${source === 'player' && game.canUndo ? button(words.undo, commands.undo) : nothing}
    ${links(picture)}`;
}

/** `isLate` lets the last move's callout be seen first. */
export function overlay(picture: Picture, isLate: boolean): Rendered {
  const { status, source, game, modes } = picture;
  // A paused replay is there to be looked at.
  if (status === 'playing' || (status === 'paused' && source === 'replay')) return nothing;
  const screens = { ready: readyScreen, paused: pausedScreen, over: overScreen };
  const look =
    status !== 'ready'
      ? isLate && 'late'
      : game.stackHeight > 0
        ? 'aside'
        : modes.length > 0 && 'door';
  return html`<div part="overlay" class="overlay ${look || ''}">
    <div class="card" dir=${picture.texts.dir}>${screens[status](picture)}</div>
  </div>`;
}
