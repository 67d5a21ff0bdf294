import type { Connection } from '../../input/controls.js';
import { TopTen } from '../../storage/top-ten.js';
import type { Entry } from '../../storage/top-ten.js';
import type { Ranking } from '../../view/picture.js';
import { Controller } from './controller.js';
import type { Core } from './controller.js';

/** Enters results in the top ten, and knows the list that goes with the game on screen. */
export class Scores extends Controller {
  #topTen: TopTen | undefined;
  #entries: Entry[] = [];
  /** What the result on screen has entered. Another tab may replace that with a better end. */
  #entered: Pick<Entry, 'id' | 'score' | 'duration'> | undefined;
  #isRenamed = false;

  constructor(core: Core) {
    super(core);
    this.session.observe({
      screenChanged: ({ cause, isOtherGame }) => {
        if (isOtherGame) this.#chooseList();
        if (cause === 'end') this.#rank();
      },
    });
  }

  /** Null where no top ten is kept. */
  get ranking(): Ranking | null {
    if (!this.#topTen) return null;
    const entries = this.#entries;
    const entered = this.#entered;
    const own = entries.find(
      ({ id, score, duration }) =>
        id === entered?.id && score === entered.score && duration === entered.duration,
    );
    return { entries, byTime: this.#topTen.byTime, own, isRenamed: this.#isRenamed };
  }

  rename(name: string): void {
    const own = this.ranking?.own;
    if (!own) return;
    this.#topTen?.rename(own.id, name);
    this.#isRenamed = true;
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
  #chooseList(): void {
    const { owner, values } = this.session.nextGame;
    const { setup, beginning } = this.session.ownGame;
    const cols = values.cols === 'auto' ? 'auto' : setup.cols;
    this.#entered = undefined;
    this.#isRenamed = false;
    this.#topTen =
      beginning === 'bot' ? undefined : TopTen.for(owner, { ...setup, seed: values.seed, cols });
    this.refresh();
  }

  #rank(): void {
    const { id, score, lines, level, duration, reason, isTouched } = this.session.ownGame;
    const counts = this.#topTen?.byTime ? reason === 'goal' : score > 0;
    // A game that started by itself, and that nobody touched, is nobody's result.
    if (!counts || !isTouched || this.session.nextGame.owner === null) return;
    if (this.#topTen?.add({ id, score, lines, level, duration })) {
      this.#entered = { id, score, duration };
    }
    this.refresh();
  }
}
