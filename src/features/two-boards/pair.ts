import type { Core } from '../../element/core.js';
import type { Company } from '../../element/session/company.js';
import type { SessionChange, Source } from '../../element/session/events.js';
import type { NextGame } from '../../element/session/next-game.js';
import type { ScreenChange } from '../../element/session/observer.js';
import { presetKeys } from '../../element/settings/key-map.js';
import type { Preset } from '../../element/settings/key-map.js';
import type { Values } from '../../element/settings/table.js';
import { MODES } from '../../engine/modes/index.js';
import { ownChallenge } from '../../engine/options/setup.js';
import { ownerOf } from '../../kit/store.js';

/** A board's place in a pair. */
export interface Seat {
  /** The keys that it gets if the page gives none. */
  keys: Preset;
  /** `1` or `2` where two people's boards have the same storage key, and otherwise empty. */
  name: string;
}

/** Linked games share their pieces, and `versus` if either has it. Of two values, the first board's wins. */
function sharedValues(own: Values, both: Values[]): Values {
  return {
    ...own,
    // The goal and time limit of its own mode do not carry over to a shared one.
    ...{ goal: null, timeLimit: null, ...ownChallenge(own) },
    seed: both.find(({ seed }) => seed !== null)?.seed ?? null,
    queue: both.find(({ queue }) => queue)?.queue ?? '',
    mode: both.find(({ mode }) => MODES[mode].attacks)?.mode ?? own.mode,
  };
}

const isPerson = ({ settings }: Core): boolean => !settings.saved.autoplay;

function refresh({ session, host }: Core): void {
  session.settingsChanged();
  host.requestUpdate();
}

/** Two linked games. It lasts from their linking until either lets go. */
export class Pair {
  readonly #games: Core[];
  readonly #stops: (() => void)[];

  constructor(one: Core, other: Core) {
    this.#games = [one, other];
    this.#stops = this.#games.flatMap((game) => [
      // Each game's next pieces depend on the other's settings too.
      game.settings.onChange(() => refresh(this.#otherThan(game))),
      game.session.observe({
        screenChanged: ({ cause }) => this.#waitFor(game, cause),
        heard: (change, source) => this.#passOn(game, change, source),
      }),
    ]);
    this.#games.forEach(refresh);
  }

  /** In document order. */
  get games(): Core[] {
    const [{ host }, other] = this.#games;
    const isFirst = host.compareDocumentPosition(other.host) & host.DOCUMENT_POSITION_FOLLOWING;
    return isFirst ? this.#games : [other, this.#games[0]];
  }

  companyOf(game: Core): Company {
    const other = this.#otherThan(game);
    const { inProgress, isBusy } = other.session.shown;
    const hasPerson = isPerson(other);
    const seat = hasPerson && isPerson(game) ? this.games.indexOf(game) : null;
    return {
      ...{ games: [other.host], hasPerson, seat, inProgress, isBusy },
      isSpoken: other.narrator !== undefined,
      keys: hasPerson ? other.values.keyMap : undefined,
      offScreen: seat === null ? 'offScreen' : 'bothOffScreen',
    };
  }

  shapeNextGame(game: Core, next: NextGame): NextGame {
    const values = sharedValues(
      next.values,
      this.games.map(({ settings }) => settings.savedWith(next.ownSetup)),
    );
    return { ...next, values, isShared: true, isHeld: this.#otherThan(game).session.shown.isBusy };
  }

  /** A game gets the keys of its own side of the keyboard, unless the page has given those to the other. */
  seatOf(game: Core): Seat {
    if (!this.#games.every(isPerson)) return { keys: 'default', name: '' };
    const side = this.games.indexOf(game);
    const [own, other]: Preset[] = side === 0 ? ['wasd', 'arrows'] : ['arrows', 'wasd'];
    const [left] = presetKeys(own, 'endless').left;
    const [first, second] = this.#games.map(({ settings, host }) =>
      ownerOf(settings.page.values, host.id),
    );
    return {
      keys: this.#otherThan(game).settings.givenKeys?.left.includes(left) ? other : own,
      name: first === second ? String(side + 1) : '',
    };
  }

  dissolve(): void {
    for (const stop of this.#stops) stop();
    this.#games.forEach(refresh);
  }

  #otherThan(game: Core): Core {
    return this.#games[1 - this.#games.indexOf(game)];
  }

  /** The match waits while a board shows another game. */
  #waitFor(game: Core, cause: ScreenChange['cause']): void {
    const { session } = this.#otherThan(game);
    if ((cause === 'load' || cause === 'watch') && session.source !== 'replay') session.pause();
  }

  #passOn(game: Core, change: SessionChange, source: Source): void {
    const other = this.#otherThan(game);
    if (change.type === 'status-change') other.host.requestUpdate();
    if (source === 'replay') return;
    if (change.type === 'garbage-send') other.session.addGarbage(change.detail.lines);
    if (change.type !== 'game-over') return;
    const { setup, reason, time } = game.session.ownGame;
    if (MODES[setup.mode].attacks) {
      other.session.endMatch(reason === 'top-out' ? 'won' : 'stopped', time);
    }
  }
}
