import type { Change } from '../engine/events.js';
import { playSound } from './sounds.js';
import type { SoundName } from './sounds.js';

const SOUND_OF: Partial<Record<string, SoundName>> = {
  left: 'shift',
  right: 'shift',
  rotateRight: 'turn',
  hold: 'hold',
  'piece-lock': 'drop',
  'line-clear': 'clear',
  'level-change': 'level',
  'game-over': 'over',
};

/** Repeats closer than this, in seconds, would pile up into a buzz. */
const MIN_GAP = 0.03;

/** Owns the audio context, which is made only once the visitor has interacted with the page. */
export class Speaker {
  #context: AudioContext | undefined;
  #playedAt: Partial<Record<SoundName, number>> = {};
  #wanted = false;

  wake(): void {
    this.#wanted = true;
    // Firefox before 120 cannot say, but there the event being handled can.
    const maySound =
      navigator.userActivation?.hasBeenActive ??
      (window.event instanceof UIEvent && window.event.isTrusted);
    if (!this.#context && maySound && 'AudioContext' in window) this.#context = new AudioContext();
    // After a call or a locked screen, iOS leaves it `interrupted`.
    if (this.#context && this.#context.state !== 'running') {
      this.#context.resume().catch(() => undefined);
    }
  }

  play(change: Change): void {
    const name = SOUND_OF[change.type === 'action' ? change.detail : change.type];
    if (!name) return;
    this.wake();
    const context = this.#context;
    if (!context || context.currentTime - (this.#playedAt[name] ?? -1) < MIN_GAP) return;
    this.#playedAt[name] = context.currentTime;
    const last = playSound(context, name);
    if (name !== 'over' || !last) return;
    this.#wanted = false;
    last.onended = (): void => {
      if (!this.#wanted) this.rest();
    };
  }

  /** A running context keeps the audio device awake. */
  rest(): void {
    if (this.#context?.state === 'running') this.#context.suspend().catch(() => undefined);
  }

  release(): void {
    this.#context?.close().catch(() => undefined);
    this.#context = undefined;
    this.#playedAt = {};
  }
}
