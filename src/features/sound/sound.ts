import { nothing } from 'lit';
import { dangerOf } from '../../element/board/danger.js';
import type { Deed } from '../../element/board/deed.js';
import type { Contributions } from '../../element/contributions.js';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import type { SessionChange } from '../../element/session/events.js';
import { iconButton } from '../../element/view/buttons.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Picture } from '../../element/view/picture.js';
import { afterBatch } from '../../kit/tag/batch.js';
import type { CueName } from '../contract.js';
import { cuesOf, placeOfMove } from './cues.js';
import type { Cue } from './cues.js';
import { Speaker } from './speaker.js';

const ICONS = {
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q3 3 0 6',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4l-4 4',
};

const CUE_OF_ACTION: Partial<Record<string, CueName>> = {
  left: 'shift',
  right: 'shift',
  rotateRight: 'turn',
  hold: 'hold',
};

/** Shifts that are closer than this, in milliseconds, would pile up into a buzz. */
const SHIFT_GAP = 30;

/** Gives each happening its cue, offers that to the page, and plays it unless the page does. */
export class Sound extends Controller<Seam> implements Contributions {
  readonly draws = { tools: (picture: Picture): Rendered => this.#muteButton(picture) };
  readonly #speaker = new Speaker();

  #shiftedAt = -Infinity;
  /** For a game that keeps no choices of the player's. */
  #isMutedHere = false;
  #beat = 0;
  #isInDanger = false;

  constructor(core: Seam) {
    super(core);

    this.session.observe({ heard: (change) => this.#isAudible && this.#hear(change) });
  }

  tellOf(deed: Deed | undefined): void {
    if (!deed || !this.#isAudible) return;
    const { game } = this.session.picture;
    const isInDanger = dangerOf(game) > 0 && !game.reason;
    for (const cue of cuesOf(deed, game.setup.cols, game.backToBack)) this.#offer(cue);
    if (isInDanger && !this.#isInDanger) this.#offer({ name: 'danger', count: 1 });
    this.#isInDanger = isInDanger;
  }

  updated(): void {
    if (!this.#isAudible) this.#speaker.rest();
  }

  disconnect(): void {
    this.#speaker.release();
  }

  get #isMuted(): boolean {
    return this.core.values.muted || this.#isMutedHere;
  }

  get #isAudible(): boolean {
    const { sound, volume } = this.core.values;
    return sound && volume > 0 && !this.#isMuted;
  }

  #muteButton({ values: { sound }, texts }: Picture): Rendered {
    const muted = this.#isMuted;
    if (!sound) return nothing;
    const toggle = (): void => {
      if (this.core.choices) this.core.choices.choose('muted', !muted);
      else this.#isMutedHere = !muted;
      this.host.requestUpdate();
      if (this.session.status === 'playing') this.core.focus();
    };
    return iconButton(muted ? ICONS.muted : ICONS.sound, texts.words.mute, toggle, 'mute', muted);
  }

  #hear(change: SessionChange): void {
    if (change.type === 'action') this.#tellOfAction(CUE_OF_ACTION[change.detail]);
    if (change.type === 'game-start') [this.#beat, this.#isInDanger] = [0, false];
    if (change.type === 'game-start' || change.type === 'tick') this.#countDown();
    if (change.type === 'status-change' && change.detail.status === 'playing') this.#speaker.wake();
    else if (change.type === 'status-change' || change.type === 'game-over') {
      if (change.type === 'game-over') {
        this.#tellOfEnd(['goal', 'won'].includes(change.detail.reason));
      }
      afterBatch(() => this.session.status !== 'playing' && this.#speaker.restWhenQuiet());
    }
  }

  #tellOfAction(name: CueName | undefined): void {
    if (!name || (name === 'shift' && performance.now() < this.#shiftedAt + SHIFT_GAP)) return;
    if (name === 'shift') this.#shiftedAt = performance.now();
    this.#offer({
      name,
      count: 1,
      ...(this.core.narrator && placeOfMove(this.session.upcomingSnapshot())),
    });
  }

  #tellOfEnd(isWin: boolean): void {
    this.#offer({ name: isWin ? 'won' : 'over', count: 1 });
    if (this.core.records?.isNewBest) this.#offer({ name: 'best', count: 1 });
  }

  #countDown(): void {
    const { beat } = this.session.picture;
    if (beat !== this.#beat) this.#offer({ name: 'countdown', count: beat });
    this.#beat = beat;
  }

  #offer(cue: Cue): void {
    const volume = this.core.values.volume / 100;
    const detail = { name: cue.name, count: cue.count, volume };
    const event = new CustomEvent('sound-cue', {
      detail,
      bubbles: true,
      composed: true,
      cancelable: true,
    });
    afterBatch(
      () =>
        this.host.dispatchEvent(event) && this.core.isConnected && this.#speaker.play(cue, volume),
    );
  }
}
