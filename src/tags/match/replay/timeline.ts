import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, ICONS } from '../../../kit/icons.js';
import { fill } from '../../../kit/texts/locale.js';
import type { Numbers } from '../../../kit/texts/numbers.js';
import type { Playback } from './playback.js';
import type { MatchStrings } from '../strings.js';

const SKIP = 'M17 6v12M6 6l7 6-7 6';

const seconds = (ms: number): number => Math.ceil(ms / 100) / 10;

/** The controls of a match's replay. */
export function timeline(
  playback: Playback,
  words: MatchStrings,
  numbers: Numbers,
): TemplateResult {
  const { time, length, speed, starts, isPlaying } = playback;
  const clock = `${numbers.time(time, 0)} / ${numbers.time(length, 0)}`;
  const times = numbers.number(speed, speed < 1 ? 1 : 0);
  const button = (label: string, content: unknown, run: () => void): TemplateResult =>
    html`<button aria-label=${label} title=${label} @click=${run}>${content}</button>`;
  const [label, sign] = isPlaying ? [words.pause, ICONS.pause] : [words.watchReplay, ICONS.play];
  return html`<footer part="timeline">
    ${button(label, icon(sign), () => playback.toggle())}
    ${button(words.nextRound, icon(SKIP), () => playback.nextRound())}
    <input
      type="range"
      list="rounds"
      step="0.1"
      max=${seconds(length)}
      aria-label=${words.replay}
      aria-valuetext=${clock}
      .valueAsNumber=${live(seconds(time))}
      @input=${({ target }: Event): void => playback.seek((target as HTMLInputElement).valueAsNumber * 1000)}
    />
    <datalist id="rounds">
      ${starts.map((start) => html`<option value=${seconds(start)}></option>`)}
    </datalist>
    <span translate="no">${clock}</span>
    ${button(fill(words.replaySpeed, times), `${times}×`, () => playback.nextSpeed())}
  </footer>`;
}
