import type { LitElement } from 'lit';
import { MODES } from '../../engine/modes/index.js';
import { totalsOf } from '../../engine/snapshot.js';
import type { Connection } from '../../input/controls.js';
import type { SetupValues } from '../../storage/setup-key.js';
import { TopTen } from '../../storage/top-ten.js';
import type { Entry } from '../../storage/top-ten.js';
import type { Ranking } from '../../view/model.js';
import type { Plan } from '../game/plan.js';
import type { Round } from '../game/round.js';
import { ownScreen } from '../game/screen.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';

/** The top ten that a game with these settings enters, if it enters one. */
export function topTenFor({ owner }: Plan, setup: SetupValues): TopTen | undefined {
  return owner !== null && MODES[setup.mode].rankedBy ? new TopTen(owner, setup) : undefined;
}

/** Enters results in the top ten, and knows the list that goes with the game on screen. */
export class Scores extends Controller {
  readonly #session: Session;
  #round: Round | undefined;
  #topTen: TopTen | undefined;
  #entries: Entry[] = [];
  /** The id of the entry that the result on screen has made. */
  #ownEntry: string | undefined;

  constructor(host: LitElement, session: Session) {
    super(host);
    this.#session = session;
    session.observe({
      screenChanged: ({ screen }, { type }) => {
        const { round } = ownScreen(screen);
        if (round !== this.#round) this.#turnTo(round);
        if (type === 'end') this.#rank(round);
      },
    });
  }

  /** Null where no top ten is kept. */
  get ranking(): Ranking | null {
    if (!this.#topTen) return null;
    const entries = this.#entries;
    const own = entries.find(({ id }) => id === this.#ownEntry);
    const newest = own ?? [...entries].sort((a, b) => (a.date < b.date ? 1 : -1)).at(0);
    return { entries, byTime: this.#topTen.byTime, own, newest };
  }

  rename(name: string): void {
    const newest = this.ranking?.newest;
    if (newest) this.#topTen?.rename(newest.id, name);
    this.refresh();
  }

  refresh(): void {
    this.#entries = this.#topTen?.read() ?? [];
    this.host.requestUpdate();
  }

  protected override connect(connection: Connection): void {
    connection.window.addEventListener('storage', () => this.refresh(), connection);
  }

  /** The list is chosen as the game begins, whatever becomes of the settings during it. */
  #turnTo(round: Round): void {
    const { plan } = this.#session;
    const { setup } = round.game;
    const { seed, cols } = plan.values;
    this.#round = round;
    this.#ownEntry = undefined;
    this.#topTen = round.beganAsBot
      ? undefined
      : topTenFor(plan, { ...setup, seed, cols: cols === 'auto' ? cols : setup.cols });
    this.refresh();
  }

  #rank({ game, touched }: Round): void {
    const { score, lines, level, duration } = totalsOf(game);
    const counts = this.#topTen?.byTime ? game.reason === 'goal' : score > 0;
    // A game that started by itself, and that nobody touched, is nobody's result.
    if (!counts || !touched || this.#session.plan.owner === null) return;
    if (this.#topTen?.add({ id: game.id, score, lines, level, duration })) this.#ownEntry = game.id;
    this.refresh();
  }
}
