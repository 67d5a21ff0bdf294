import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import type { NextGame } from '../../element/session/next-game.js';
import { watchStores } from '../../kit/store.js';
import type { Connection } from '../../kit/tag/connection.js';
import type { Scores } from './scores.js';
import type { Solved } from './solved.js';
import { isOfRecords } from './top-ten.js';

/** Tells the page when `highScores`, `history` or `solved` has changed. */
export class RecordsEvents extends Controller<Seam> {
  readonly #scores: Scores;
  readonly #solved: Solved;
  /**
   * The lists as the page last knew them, and the top ten that they were read from. A page whose
   * script ran before the game's, as with the loader, knows none.
   */
  #told: { lists: string; key?: string } = { lists: JSON.stringify([[], [], false]) };
  /** The settings that were last looked at. Only newer ones can lead to another top ten. */
  #lookedAt: NextGame | undefined;
  #hasStoreChanged = false;

  constructor(core: Seam, scores: Scores, solved: Solved) {
    super(core);
    this.#scores = scores;
    this.#solved = solved;
  }

  connect(connection: Connection): void {
    this.#hasStoreChanged = true;
    watchStores(connection, (key) => (this.#hasStoreChanged ||= isOfRecords(key)));
  }

  updated(): void {
    if (!this.#hasStoreChanged && this.#lookedAt === this.session.nextGame) return;
    const before = this.#told.lists;
    this.#lookedAt = this.session.nextGame;
    this.#look();
    if (this.#told.lists !== before) this.core.messenger.fire('records-change', {});
  }

  #look(): void {
    const topTen = this.#scores.next;
    const key = topTen?.key ?? this.#solved.key;
    if (this.#told.key === key && !this.#hasStoreChanged) return;
    const lists = JSON.stringify([
      topTen?.read() ?? [],
      topTen?.history() ?? [],
      this.#solved.isSolved,
    ]);
    this.#told = { lists, key };
    this.#hasStoreChanged = false;
  }
}
