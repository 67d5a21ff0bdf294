/** Milliseconds of work in a frame. The browser then takes as long again to draw it. */
const BUDGET = 2;
/** An extra that is not made within this many milliseconds is no longer news, and is left out. */
const SPAN = 80;

type Job = () => void;

/** Spreads the making of shapes over the next frames, so that a slow phone gets fewer and stays smooth. */
export class Backlog {
  #needed: Job[] = [];
  #extras: Job[] = [];
  #frame: number | undefined;

  add(job: Job, isExtra: boolean): void {
    (isExtra ? this.#extras : this.#needed).push(job);
    // The first frame has the lock to draw.
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(() => this.#work(performance.now() + SPAN));
    });
  }

  clear(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    [this.#needed, this.#extras] = [[], []];
  }

  #work(deadline: number): void {
    const end = Math.min(deadline, performance.now() + BUDGET);
    for (const job of this.#needed.splice(0)) job();
    while (this.#extras.length > 0 && performance.now() < end) this.#extras.shift()?.();
    if (this.#extras.length === 0 || end === deadline) this.clear();
    else this.#frame = requestAnimationFrame(() => this.#work(deadline));
  }
}
