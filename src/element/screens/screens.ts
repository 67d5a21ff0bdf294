import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { goalsInWords } from '../../kit/texts/goal.js';
import { sentences } from '../../kit/texts/sentences.js';
import { resultFigures } from '../board/figures.js';
import { isPuzzle } from '../board/goal.js';
import { button, firstClick, namedButton } from '../view/buttons.js';
import type { Rendered } from '../view/buttons.js';
import type { Picture } from '../view/picture.js';
import { HELP } from './dialog-panels.js';
import { hasPoster, poster } from './poster.js';

/** Set whole, it still changes after a browser's translation has replaced its text node. */
const title = (text: string): TemplateResult =>
  html`<div class="title" .textContent=${text}></div>`;

export function endTitle({ game, texts: { words } }: Pick<Picture, 'game' | 'texts'>): string {
  const { reason, mode } = game;
  if (isPuzzle(game) && reason === 'time-up') return sentences(words.notSolved, words.timeUp);
  if (isPuzzle(game)) return reason === 'goal' ? words.solved : words.notSolved;
  if (reason === 'goal' || (reason === 'stopped' && mode.puzzle)) return words.goal;
  if (reason === 'out-of-pieces') return words.outOfPieces;
  return reason === 'won' ? words.won : reason === 'time-up' ? words.timeUp : words.gameOver;
}

/** A game that the page has given a goal or a time limit is not to be called endless. */
const hasOwnEnd = ({ setup, goals, timeLimit }: Picture['game']): boolean =>
  setup.mode === 'endless' && (goals.length > 0 || timeLimit !== null);

function links(picture: Picture): TemplateResult {
  const { words } = picture.texts;
  const { open } = picture.commands;

  const all = [
    ...picture.extras('links'),
    namedButton(picture, 'help', words.help, () => open(HELP)),
  ];
  // In pairs from the end, so that the last never wraps alone.
  const shown = all.filter((each) => each !== nothing);
  return html`<div class="links ${shown.length > 3 ? 'even' : ''}">
    <span>${shown.slice(0, -2)}</span><span>${shown.slice(-2)}</span>
  </div>`;
}

/** After a game with a set-up of its own, the first starts that again, and the second leaves it. */
function restartButtons(picture: Picture): Rendered[] {
  const { canStart, hasOwnSetup, status, commands, texts, values, hasRestartKey } = picture;
  const { words } = texts;
  if (!canStart) return [];
  const again = firstClick(hasOwnSetup ? commands.retry : commands.start);
  const key = hasRestartKey ? texts.key(values.keyMap.restart[0]) : '';
  const first =
    status === 'over'
      ? button(words.playAgain, again, 'primary', 'restart', key)
      : button(hasOwnSetup ? words.restart : words.newGame, again, '', 'restart');
  return [first, hasOwnSetup ? button(words.newGame, firstClick(commands.start)) : nothing];
}

/** The goal and the time limit, as "Lines × 20 · 1:30". Empty for a game that has neither. */
function goalText({ game: { goals, timeLimit }, texts }: Picture): string {
  return [goalsInWords(goals, texts.words, texts), timeLimit && texts.time(timeLimit, 0)]
    .filter(Boolean)
    .join(' · ');
}

/** Rows above a starting board that the links need, as a share of the well. */
const ROOM_FOR_LINKS = 0.4;

function readyScreen(picture: Picture): TemplateResult {
  const { game, texts, commands, hasOwnSetup, canStart } = picture;

  const { words } = texts;
  const { mode, rows } = game.setup;
  const goal = (hasOwnSetup || !picture.choosesMode) && goalText(picture);
  const empty = game.stackHeight === 0;
  const room = empty ? 1 : rows < 20 ? 0 : 1 - game.stackHeight / rows;
  return html`<div class="message">
      <slot name="ready" @slotchange=${commands.redraw}>
        ${empty ? title(mode === 'endless' ? words.title : words[mode]) : nothing}
        ${goal ? html`<p class="goal"><span class="label">${words.target}</span> ${goal}</p>` : nothing}
      </slot>
    </div>
    ${namedButton(picture, 'start', words.start, commands.retry, true)}
    ${hasOwnSetup && canStart ? button(words.newGame, commands.start) : nothing}
    ${picture.extras('start')} ${room >= ROOM_FOR_LINKS ? links(picture) : nothing}`;
}

function pausedScreen(picture: Picture): TemplateResult {
  const { game, source, commands } = picture;
  const { words } = picture.texts;
  const canFinish = source === 'player' && game.mode.puzzle && !game.mode.queueOnly;
  return html`<div class="message">
      <slot name="paused">${title(words.paused)}</slot>
      ${picture.pauseReason ? html`<p>${words[picture.pauseReason]}</p>` : nothing}
    </div>
    ${namedButton(picture, 'resume', words.resume, picture.commands.resume, true)} ${links(picture)}
    <div class="apart">
      ${canFinish ? button(words.finish, firstClick(commands.finish)) : nothing}
      ${restartButtons(picture)}
    </div>`;
}

function overScreen(picture: Picture): TemplateResult {
  const { game, texts, commands } = picture;
  const { words } = texts;

  return html`<div class="message">
      <slot name="over">
        ${
          isPuzzle(game) || hasOwnEnd(game)
            ? nothing
            : html`<p class="label" .textContent=${words[game.setup.mode]}></p>`
        }
        ${title(endTitle(picture))} ${resultFigures(picture)} ${picture.extras('result')}
      </slot>
    </div>
    ${restartButtons(picture)} ${picture.extras('result-buttons')}
    ${picture.canUndo ? button(words.undo, commands.undo) : nothing} ${links(picture)}`;
}

export function overlay(picture: Picture): Rendered {
  const { status, source, game } = picture;
  // A paused replay is there to be looked at.
  if (status === 'playing' || (status === 'paused' && source === 'replay')) return nothing;
  const screens = { ready: readyScreen, paused: pausedScreen, over: overScreen };
  const isDoor = hasPoster(picture);
  const { hasPagesScreen, commands, texts } = picture;
  const look = hasPagesScreen
    ? 'pages'
    : status === 'ready' && game.stackHeight > 0
      ? 'aside'
      : isDoor && 'door';
  return html`<div part="overlay" class="overlay ${look || ''}">
    ${isDoor ? poster(picture) : nothing}
    ${hasPagesScreen ? nothing : html`<div part="card" class="card" dir=${texts.dir}>${screens[status](picture)}</div>`}
    <slot name="${status}-screen" ?hidden=${!hasPagesScreen} @slotchange=${commands.redraw}></slot>
  </div>`;
}
