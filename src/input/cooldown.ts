/** After a game, a press that also steers starts no new one until there has been this long a rest. */
const REST = 1000;

/** Keeps a player who is still steering, as the game ends, or pauses by itself, from pressing its buttons. */
export class Cooldown {
  #pressedAt = -Infinity;
  #now = (): number => 0;

  connect(window: Window): void {
    this.#now = (): number => window.performance.now();
    this.#pressedAt = -Infinity;
  }

  /** Milliseconds until the player's hands count as having stopped. */
  get timeToRest(): number {
    return Math.max(0, this.#pressedAt + REST - this.#now());
  }

  begin(): void {
    this.#pressedAt = this.#now();
  }

  /** Whether a press comes too soon. One that does starts the wait afresh. */
  blocks(at = this.#now()): boolean {
    const isTooSoon = at < this.#pressedAt + REST;
    if (isTooSoon) this.#pressedAt = at;
    return isTooSoon;
  }
}
