/**
 * Tells people of a state only once its lasting part, the record, is on the disk.
 * @template Record
 */
export class SaveFirst {
  #owner;
  #saved;
  /** @type {'idle' | 'saving' | 'failed'} */
  #status = 'idle';

  /** @param {{ record(): Record, save(record: Record): Promise<void>, tell(): void }} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#saved = JSON.stringify(owner.record());
  }

  get isSaved() {
    return this.#status === 'idle';
  }

  /** Call after each change. */
  publish() {
    if (this.#status !== 'idle') return;
    const text = JSON.stringify(this.#owner.record());
    if (text === this.#saved) return this.#owner.tell();
    this.#status = 'saving';
    this.#owner.save(JSON.parse(text)).then(
      () => {
        this.#saved = text;
        this.#status = 'idle';
        this.publish();
      },
      (error) => {
        console.error('A change could not be saved yet.', error);
        this.#status = 'failed';
      },
    );
  }

  /** Call from time to time. */
  retry() {
    if (this.#status !== 'failed') return;
    this.#status = 'idle';
    this.publish();
  }
}
