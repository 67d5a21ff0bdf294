/** The positions of one depth that wait to be looked into, each a parent and a landing. Best first. */
export class Heap {
  size = 0;
  readonly values: Float32Array;
  readonly parents: Int32Array;
  readonly landings: Int32Array;

  constructor(capacity: number) {
    this.values = new Float32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.landings = new Int32Array(capacity);
  }

  push(value: number, parent: number, landing: number): void {
    // When it is full, its last quarter goes. Those are leaves, and so among the worst.
    if (this.size === this.values.length) this.size -= this.size >> 2;
    let at = this.size++;
    for (; at > 0 && this.values[(at - 1) >> 1] < value; at = (at - 1) >> 1) {
      this.#move((at - 1) >> 1, at);
    }
    this.values[at] = value;
    this.parents[at] = parent;
    this.landings[at] = landing;
  }

  /** Removes the best, which is at index 0. */
  pop(): void {
    const { values } = this;
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * child + 1) {
      if (child + 1 < last && values[child + 1] > values[child]) child++;
      if (values[child] <= values[last]) break;
      this.#move(child, at);
    }
    this.#move(last, at);
  }

  #move(from: number, to: number): void {
    this.values[to] = this.values[from];
    this.parents[to] = this.parents[from];
    this.landings[to] = this.landings[from];
  }
}
