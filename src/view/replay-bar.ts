import { html, nothing } from 'lit';
import { iconButton } from './buttons.js';
import type { Rendered } from './buttons.js';
import { icon } from './icons.js';
import type { Model } from './model.js';

/** The controls of a replay. They stand under the well, so that it stays in view. */
export function replayBar({ replay, game, status, texts, commands }: Model): Rendered {
  if (!replay) return nothing;
  const { words } = texts;
  const { length, speed, isCopied, canPractise } = replay;
  const time = `${texts.time(game.elapsed, 0)} / ${texts.time(length, 0)}`;
  const times = texts.number(speed, speed < 1 ? 1 : 0);
  const isPlaying = status === 'playing';
  return html`<div class="bar">
    <label>
      <b class="label">${words.replay}</b>
      <input
        type="range"
        max=${Math.ceil(length / 1000)}
        aria-label=${words.replay}
        aria-valuetext=${time}
        .valueAsNumber=${Math.round(game.elapsed / 1000)}
        @input=${({ target }: Event): void => commands.seek((target as HTMLInputElement).valueAsNumber * 1000)}
      />
      ${time}
    </label>
    <div>
      ${iconButton('back', words.back, commands.back)}
      ${iconButton('left', words.stepBack, () => commands.step(-1))}
      ${iconButton(isPlaying ? 'pause' : 'play', isPlaying ? words.pause : words.resume, commands.toggleReplay, isPlaying ? 'pause' : 'resume')}
      ${iconButton('right', words.stepForward, () => commands.step(1))}
      <button
        part="button"
        aria-label=${texts.fill('replaySpeed', times)}
        @click=${commands.changeReplaySpeed}
      >
        ${times}×
      </button>
      ${iconButton(isCopied ? 'done' : 'copy', isCopied ? words.copied : words.copy, () => commands.copyReplay(words.copy))}
      ${canPractise ? html`<button part="button" class="tool onward" aria-label=${words.playFromHere} title=${words.playFromHere} @click=${commands.practise}>${icon('piece')}<b>${words.playFromHere}</b></button>` : nothing}
    </div>
  </div>`;
}
