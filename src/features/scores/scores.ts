import type { Records } from '../../element/contributions.js';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import type { SetupValues } from '../../element/session/setup-key.js';
import { MODES } from '../../engine/modes/index.js';
import type { ModeName } from '../../engine/modes/index.js';
import { isPattern } from '../../engine/options/queue.js';
import { newSeed } from '../../engine/random.js';
import { watchStores } from '../../kit/store.js';
import { readInTab, writeInTab } from '../../kit/tab.js';
import type { Connection } from '../../kit/tag/connection.js';
import { lastNames } from './names.js';
import { measureOf } from './ranking.js';
import { hasAnyTopTen, isOfRecords, TopTen } from './top-ten.js';
import type { Entry } from './top-ten.js';

/** Tells one end of a game from any other, in any top ten. */
const tagOf = ({ key }: TopTen, { id, score, duration }: Entry): string =>
  [key, id, score, duration].join(' ');

/** The game that was last entered, which can be named until the next begins. */
interface LastGame {
  id: string;
  name: string;
  /** From 1, or 0 outside the top ten. */
  place: number;
  /** Its score or time, as text. */
  measure: string;
  isRenamed: boolean;
  isStored: boolean;
}

/** Enters results in the top ten, and knows the list that goes with the game on screen. */
export class Scores extends Controller<Seam> implements Records {
  /** The replay of the game that was best as the last one ended. */
  rival: string | undefined;

  #topTen: TopTen | undefined;
  #setup: SetupValues | undefined;
  #entries: Entry[] = [];
  /** The last game's tag. The tab keeps it through a reload. */
  #entered: string | undefined;
  #isRenamed = false;
  #wasLoaded = false;

  constructor(core: Seam) {
    super(core);
    this.session.observe({
      screenChanged: ({ cause, isOtherGame }) => {
        if (isOtherGame) this.#wasLoaded = cause === 'load';
        if (isOtherGame) this.#chooseList();
        if (['start', 'load', 'resume'].includes(cause) && this.session.shown.isBusy) {
          this.#noteEntered(undefined);
        }
        if (cause === 'end') this.#rank();
      },
    });
  }

  get last(): LastGame | undefined {
    const [topTen, game] = [this.#topTen, this.#lastEntry];
    if (!topTen || !game) return undefined;
    const place = this.#entries.findIndex(({ id }) => id === game.id) + 1;
    return {
      id: game.id,
      name: game.name,
      place,
      measure: measureOf(this.core.texts, topTen, game),
      isRenamed: this.#isRenamed,
      isStored: topTen.isWritten(place > 0),
    };
  }

  /** The name that the next game will be entered under. */
  get playerName(): string {
    return lastNames.read(this.#nameKey) ?? '';
  }

  /** By how much the result on screen has beaten the best under its name, as text. */
  get margin(): string | undefined {
    const [topTen, own] = [this.#topTen, this.#lastEntry];
    // Outside the top ten, a better game may have been forgotten.
    if (!topTen || !own || this.session.shown.kind !== 'result' || !this.last?.place) {
      return undefined;
    }
    const rivals = topTen.games().filter(({ id, name }) => id !== own.id && name === own.name);
    const best = rivals.sort(topTen.order).at(0);
    if (!best || topTen.order(own, best) >= 0) return undefined;
    const lead = {
      duration: Math.abs(best.duration - own.duration),
      score: own.score - best.score,
    };
    return measureOf(this.core.texts, topTen, lead);
  }

  /** The settings that the game on screen is filed under. Undefined for a bot's. */
  get setup(): SetupValues | undefined {
    return this.#setup;
  }

  get isKept(): boolean {
    return this.#topTen !== undefined;
  }

  get best(): string | undefined {
    const best = this.#entries.at(0);
    return best && this.#topTen && measureOf(this.core.texts, this.#topTen, best);
  }

  get isNewBest(): boolean {
    return this.margin !== undefined;
  }

  /** The top ten that the latest settings lead to. */
  get next(): TopTen | undefined {
    const { owner, values } = this.core.nextGame();
    return TopTen.for(owner, values);
  }

  bests(modes: readonly ModeName[]): (string | undefined)[] {
    const { owner, values } = this.session.nextGame;
    // Most visitors have none, and their start screen should not wait for a look at each mode.
    if (!hasAnyTopTen(owner)) return [];
    return modes.map((mode) => {
      const topTen = TopTen.for(owner, this.#inMode(values, mode));
      const best = topTen?.read().at(0);
      return best && topTen && measureOf(this.core.texts, topTen, best);
    });
  }

  /** The top ten of the game on screen, or of the same set-up in another mode. */
  listFor(mode?: ModeName): TopTen | undefined {
    const own = this.#setup;
    return (
      own &&
      TopTen.for(
        this.session.nextGame.owner,
        mode && mode !== own.mode ? this.#inMode(own, mode) : own,
      )
    );
  }

  rename(typed: string): void {
    const own = this.#lastEntry;
    if (!own) return;
    const name = typed.trim();
    this.#topTen?.rename(own.id, name);
    lastNames.write(this.#nameKey, name);
    this.#isRenamed = true;
    this.refresh();
  }

  refresh(): void {
    this.#entries = this.#topTen?.read() ?? [];
    this.host.requestUpdate();
  }

  connect(connection: Connection): void {
    watchStores(connection, (key) => isOfRecords(key) && this.refresh());
  }

  get #nameKey(): string {
    return lastNames.key(this.session.nextGame.owner ?? '', this.core.settings.page.seat);
  }

  get #lastEntry(): Entry | undefined {
    const topTen = this.#topTen;
    if (!topTen || !this.#entered?.startsWith(topTen.key)) return undefined;
    return topTen.games().find((game) => tagOf(topTen, game) === this.#entered);
  }

  get #tabName(): string {
    return `last:${JSON.stringify(this.session.nextGame.owner)}:${this.core.settings.page.seat}`;
  }

  #inMode(setup: SetupValues, mode: ModeName): SetupValues {
    return { ...setup, mode, goal: this.core.choices?.goalIn(mode) ?? null, timeLimit: null };
  }

  #noteEntered(entered: string | undefined): void {
    this.#entered = entered;
    this.#isRenamed = false;
    if (this.session.nextGame.owner !== null) writeInTab(this.#tabName, entered);
  }

  /** The list is chosen as the game begins, whatever becomes of the settings during it. */
  #chooseList(): void {
    const { owner } = this.session.nextGame;
    const values = this.session.ownValues;
    const { setup, beginning } = this.session.ownGame;
    const cols = values.cols === 'auto' ? 'auto' : setup.cols;
    const queue = isPattern(values.queue) ? values.queue : setup.queue;
    this.#entered = readInTab(this.#tabName) ?? undefined;
    this.#setup = beginning === 'bot' ? undefined : { ...setup, seed: values.seed, cols, queue };
    this.#topTen = this.#setup && TopTen.for(owner, this.#setup);
    this.refresh();
  }

  #rank(): void {
    const { id, score, lines, level, duration, pieces, stats, setup, reason, isTouched } =
      this.session.ownGame;
    const topTen = this.#topTen;
    const { finesseFaults, keys, attack } = stats;
    const { rankedBy } = MODES[setup.mode];
    const counts =
      rankedBy === 'time' ? reason === 'goal' : (rankedBy === 'lasting' ? pieces : score) > 0;
    this.rival = topTen?.bestReplay();
    // A game that started by itself, and that nobody touched, is nobody's result.
    if (!topTen || !counts || !isTouched || this.session.nextGame.owner === null) return;
    const [name, date] = [this.playerName, new Date().toISOString()];
    const game = {
      id,
      score,
      lines,
      level,
      duration,
      pieces,
      finesseFaults,
      keys,
      attack,
      name,
      date,
    };
    const earlier = topTen.games().find((other) => other.id === id);
    // A save that the page loads again and again is one game, unless someone has put a name to it.
    const isRetry = earlier?.name === '' && this.#wasLoaded;
    if (isRetry && topTen.order(earlier, game) <= 0) return;
    if (earlier && !isRetry) game.id = newSeed();
    topTen.add(game, this.session.shown.ownReplay);
    this.#noteEntered(tagOf(topTen, game));
    this.refresh();
  }
}
