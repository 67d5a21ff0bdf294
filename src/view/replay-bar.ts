import { html, nothing } from 'lit';
import { iconButton } from './buttons.js';
import type { Rendered } from './buttons.js';
import { icon } from './icons.js';
import type { Picture } from './picture.js';

function practiseButton({ texts: { words }, commands }: Picture): Rendered {
  return html`<button
    part="button"
    class="tool onward"
    aria-label=${words.playFromHere}
    title=${words.playFromHere}
    @click=${commands.practise}
  >
    ${icon('piece')}<b>${words.playFromHere}</b>
  </button>`;
}

function slider({ game, texts, commands }: Picture, length: number): Rendered {
  const time = `${texts.time(game.duration, 0)} / ${texts.time(length, 0)}`;
  const onInput = ({ target }: Event): void =>
    commands.seek((target as HTMLInputElement).valueAsNumber * 1000);
  return html`<label>
    <b class="label">${texts.words.replay}</b>
    <input
      type="range"
      max=${Math.ceil(length / 1000)}
      aria-label=${texts.words.replay}
      aria-valuetext=${time}
      .valueAsNumber=${Math.round(game.duration / 1000)}
      @input=${onInput}
    />
    ${time}
  </label>`;
}

function speedButton({ texts, commands }: Picture, speed: number): Rendered {
  const times = texts.number(speed, speed < 1 ? 1 : 0);
  const label = texts.fill('replaySpeed', times);
  return html`<button part="button" aria-label=${label} @click=${commands.changeReplaySpeed}>
    ${times}×
  </button>`;
}

/** The controls of a replay. They stand under the well, so that it stays in view. */
export function replayBar(picture: Picture): Rendered {
  const { replay, status, texts, commands } = picture;
  if (!replay) return nothing;
  const { words } = texts;
  const copy = (): void => commands.copyReplay(words.copy);
  const buttons = [
    iconButton('back', words.back, commands.back),
    iconButton('left', words.stepBack, () => commands.step(-1)),
    status === 'playing'
      ? iconButton('pause', words.pause, commands.toggleReplay, 'pause')
      : iconButton('play', words.resume, commands.toggleReplay, 'resume'),
    iconButton('right', words.stepForward, () => commands.step(1)),
    speedButton(picture, replay.speed),
    replay.isCopied ? iconButton('done', words.copied, copy) : iconButton('copy', words.copy, copy),
    replay.canPractise ? practiseButton(picture) : nothing,
  ];
  return html`<div class="bar">
    ${slider(picture, replay.length)}
    <div>${buttons}</div>
  </div>`;
}
