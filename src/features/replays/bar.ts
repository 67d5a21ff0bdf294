import { html, nothing } from 'lit';
import type { Playback } from '../../element/session/play-picture.js';
import { iconButton } from '../../element/view/buttons.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Picture } from '../../element/view/picture.js';
import { icon, ICONS } from '../../kit/icons.js';
import { targetOf } from '../../kit/tag/target.js';

const BAR_ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  previous: 'M7 6v12M18 6l-7 6 7 6',
  following: 'M17 6v12M6 6l7 6-7 6',

  piece: 'M3 7h18v6h-6v6H9v-6H3z',
  copy: 'M9 9h11v11H9zM5 15V5h10',
  done: 'M5 13l5 5 9-11',
};

/** What the bar's controls do. Practising is not always on offer. */
export interface BarCommands {
  back: () => void;
  seek: (ms: number) => void;
  /** A finger or a mouse has taken hold of the slider. */
  grab: () => void;
  step: (direction: 1 | -1) => void;
  toggle: () => void;
  changeSpeed: () => void;
  copy: () => void;
  practise: (() => void) | undefined;
}

function practiseButton({ game, texts: { words } }: Picture, practise: () => void): Rendered {
  return html`<button
    part="button"
    class="tool onward"
    aria-label=${words.playFromHere}
    title=${words.playFromHere}
    ?disabled=${game.reason !== null}
    @click=${practise}
  >
    ${icon(BAR_ICONS.piece)}<b>${words.playFromHere}</b>
  </button>`;
}

function slider(
  { game, texts }: Picture,
  { length, isDone }: Playback,
  commands: BarCommands,
): Rendered {
  const max = Math.ceil(length / 100) / 10;
  const time = `${texts.time(isDone ? length : game.duration, 0)} / ${texts.time(length, 0)}`;
  const onInput = (event: Event): void =>
    commands.seek(targetOf<HTMLInputElement>(event).valueAsNumber * 1000);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) commands.toggle();
  };
  return html`<label>
    <b class="label">${texts.words.replay}</b>
    <input
      type="range"
      step="0.1"
      max=${max}
      aria-label=${texts.words.replay}
      aria-valuetext=${time}
      .valueAsNumber=${isDone ? max : Math.round(game.duration / 100) / 10}
      @pointerdown=${commands.grab}
      @input=${onInput}
      @keydown=${onKeyDown}
    />
    <span translate="no">${time}</span>
  </label>`;
}

function speedButton({ texts }: Picture, speed: number, changeSpeed: () => void): Rendered {
  const times = texts.number(speed, speed < 1 ? 1 : 0);
  const label = texts.fill('replaySpeed', times);
  return html`<button part="button" translate="no" aria-label=${label} @click=${changeSpeed}>
    ${times}×
  </button>`;
}

/** The controls of a replay. They stand under the well, so that it stays in view. */
export function replayBar(picture: Picture, commands: BarCommands, isCopied: boolean): Rendered {
  const { playback: replay, status, texts } = picture;
  if (!replay) return nothing;
  const { words } = texts;
  const { copy, practise } = commands;
  const buttons = [
    iconButton(BAR_ICONS.close, words.back, commands.back),
    iconButton(BAR_ICONS.previous, words.stepBack, () => commands.step(-1)),
    status === 'playing'
      ? iconButton(ICONS.pause, words.pause, commands.toggle, 'pause')
      : iconButton(
          replay.isDone ? ICONS.rotateLeft : ICONS.play,
          words.resume,
          commands.toggle,
          'resume',
        ),
    iconButton(BAR_ICONS.following, words.stepForward, () => commands.step(1)),
    speedButton(picture, replay.speed, commands.changeSpeed),
    isCopied
      ? iconButton(BAR_ICONS.done, words.copied, copy)
      : iconButton(BAR_ICONS.copy, words.copy, copy),
    practise ? practiseButton(picture, practise) : nothing,
  ];
  return html`<div class="bar">
    ${slider(picture, replay, commands)}
    <div>${buttons}</div>
  </div>`;
}
