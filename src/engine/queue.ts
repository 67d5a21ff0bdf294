/** Delivers items in order. What is added during a delivery waits behind what is already due. */
export class Queue<Item> {
  readonly #items: Item[] = [];
  readonly #deliver: (item: Item) => void;
  #delivering = false;

  /** `deliver` must not throw. */
  constructor(deliver: (item: Item) => void) {
    this.#deliver = deliver;
  }

  add(item: Item): void {
    this.#items.push(item);
  }

  flush(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (const item of this.#items) this.#deliver(item);
    this.#items.length = 0;
    this.#delivering = false;
  }
}
