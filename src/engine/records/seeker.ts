import { begin, publish } from '../play/loop.js';
import { takeOver } from '../state.js';
import { MILLISECOND } from '../time.js';
import { Playback } from './playback.js';
import type { Place, Replay } from './playback.js';
import { readSave, writeSave } from './save.js';

/** The least milliseconds between two bookmarks, and the most bookmarks in one replay. */
const SPACING = 5000;
const MOST_BOOKMARKS = 400;

/** Moves a playback to any time, from the nearest of the saves that a first pass has left. */
export class Seeker {
  /** In milliseconds. */
  readonly length: number;
  readonly #playback: Playback;
  readonly #firstPass: Playback;
  readonly #bookmarks: (Place & { saved: string; waitsForBot: boolean | null })[] = [];

  constructor(replay: Replay, playback: Playback) {
    this.length = replay.time / MILLISECOND;
    this.#playback = playback;
    this.#firstPass = new Playback(replay);
    begin(this.#firstPass.game);
    this.#mark();
  }

  get isPrepared(): boolean {
    return this.#firstPass.done;
  }

  /** Does a little more of the first pass. */
  prepare(): void {
    this.#firstPass.advance(Math.max(SPACING, this.length / MOST_BOOKMARKS));
    this.#mark();
  }

  /** The game then reports its score and level, and nothing that happened in between. */
  seek(ms: number): void {
    const playback = this.#playback;
    const { game } = playback;
    const target = Math.max(0, Math.min(ms, this.length));
    this.#prepareUntil(() => this.#firstPass.game.elapsed >= target);
    const earlier = this.#bookmarks.filter(({ time }) => time <= target * MILLISECOND);
    const bookmark = earlier[earlier.length - 1];
    const { changes, reportedScore, reportedLevel } = game;
    takeOver(game, { ...readSave(bookmark.saved), waitsForBot: bookmark.waitsForBot });
    playback.goTo(bookmark);
    game.changes = null;
    playback.advance(target - game.elapsed);
    Object.assign(game, { changes, reportedScore, reportedLevel, movedBy: null });
    publish(game);
  }

  /** When the turn of the next or the previous piece begins, in milliseconds. */
  turnBeside(step: 1 | -1): number {
    const { time: now } = this.#playback.game;
    const { turns } = this.#firstPass;
    this.#prepareUntil(() => turns[turns.length - 1].time > now);
    const times = turns.map(({ time }) => time).filter((time) => (time - now) * step > 0);
    return (times.at(step > 0 ? 0 : -1) ?? step * Infinity) / MILLISECOND;
  }

  #prepareUntil(isEnough: () => boolean): void {
    while (!this.isPrepared && !isEnough()) this.prepare();
  }

  #mark(): void {
    const { game, place } = this.#firstPass;
    // A save leaves out the piece that ended its game.
    if (game.reason && game.time > 0) return;
    this.#bookmarks.push({ ...place, saved: writeSave(game), waitsForBot: game.waitsForBot });
  }
}
