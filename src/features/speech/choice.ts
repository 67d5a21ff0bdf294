import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { trueOrFalse } from '../../engine/options/parsers.js';
import { ownerOf, Store } from '../../kit/store.js';

const store = new Store('speech', trueOrFalse);

/** Turns speech on and off for the player. Where Options cannot keep that choice, this does. */
export class SpeechChoice extends Controller<Seam> {
  #takeBack: (() => void) | undefined;
  /** What the page had written when the player chose. */
  #over: unknown;

  set(isOn: boolean): void {
    const { keptChoices } = this.core;
    if (keptChoices) return keptChoices.choose('speech', isOn ? 'full' : 'off');
    if (this.#key) store.write(this.#key, isOn || undefined);
    this.#lend(isOn ? 'full' : 'off');
  }

  connect(): void {
    // A framework binds `without` and `storage-key` after it has put the element on the page.
    queueMicrotask(
      () => !this.core.keptChoices && this.#key && store.read(this.#key) && this.#lend('full'),
    );
  }

  /** As in Options, the player's choice holds until the page changes its own. */
  updated(): void {
    if (this.#takeBack && this.core.settings.written.speech !== this.#over) this.#takeBack();
  }

  get #key(): string | undefined {
    const { values, seat } = this.core.settings.page;
    const owner = ownerOf(values, this.host.id);
    return owner === null ? undefined : store.key(owner, seat);
  }

  #lend(speech: 'full' | 'off'): void {
    this.#takeBack?.();
    this.#over = this.core.settings.written.speech;
    this.#takeBack = this.core.settings.lend({ speech }, true);
  }
}
