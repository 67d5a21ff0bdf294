import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { trueOrFalse } from '../../engine/options/parsers.js';
import { ownerOf, Store } from '../../kit/store.js';

const store = new Store('speech', trueOrFalse);

/** Turns speech on and off for the player. Where Options cannot keep that choice, this does. */
export class SpeechChoice extends Controller<Seam> {
  #takeBack: (() => void) | undefined;

  set(isOn: boolean): void {
    const { choices } = this.core;
    if (choices && this.#hasOptions) return choices.choose('speech', isOn ? 'full' : 'off');
    if (this.#key) store.write(this.#key, isOn || undefined);
    this.#lend(isOn ? 'full' : 'off');
  }

  connect(): void {
    // A framework binds `without` and `storage-key` after it has put the element on the page.
    queueMicrotask(
      () => !this.#hasOptions && this.#key && store.read(this.#key) && this.#lend('full'),
    );
  }

  get #hasOptions(): boolean {
    return (
      this.core.choices !== undefined && !this.core.settings.page.values.without.includes('options')
    );
  }

  get #key(): string | undefined {
    const { values, seat } = this.core.settings.page;
    const owner = ownerOf(values, this.host.id);
    return owner === null ? undefined : store.key(owner, seat);
  }

  #lend(speech: 'full' | 'off'): void {
    this.#takeBack?.();
    this.#takeBack = this.core.settings.lend({ speech }, true);
  }
}
