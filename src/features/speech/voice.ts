import { dangerOf } from '../../element/board/danger.js';
import { withChange, wordsFor } from '../../element/board/deed.js';
import type { Deed } from '../../element/board/deed.js';
import type { Narrator } from '../../element/contributions.js';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { matches } from '../../element/input/scope.js';
import type { SessionChange } from '../../element/session/events.js';
import type { InputOrigin } from '../../element/session/origin.js';
import { isQuestion } from '../../element/settings/key-map.js';
import type { ElementAction } from '../../element/settings/key-map.js';
import { MOVES } from '../../engine/actions.js';
import type { Move } from '../../engine/actions.js';
import { keysOf, oneOf } from '../../engine/options/parsers.js';
import type { Connection } from '../../kit/tag/connection.js';
import { targetOf } from '../../kit/tag/target.js';
import type { KeyPress } from '../../kit/texts/keys.js';
import { sentences } from '../../kit/texts/sentences.js';
import { ARROW_STEPS, Cursor, stepOf } from './cursor.js';
import { hasLanded, newsOf } from './news.js';
import type { Happenings } from './news.js';
import { ANSWERS, list } from './phrases.js';
import type { Moment } from './phrases.js';
import { surfaceOf } from './stack.js';

const TOPICS = {
  sayPiece: 'piece',
  sayLanding: 'landing',
  saySurface: 'surface',
  sayHoles: 'holes',
  sayNext: 'next',
  sayStatus: 'status',
} as const;

/** The seconds before a time limit at which the player is told. */
const WARNINGS = [60, 30, 10, 5];
/** Milliseconds. */
const TIME_TO_HEAR = 1000;

/** Follows a person's game, and puts all that happens at one moment into one message. */
export class Voice extends Controller<Seam> implements Narrator {
  message = '';

  #happened: Happenings | undefined;
  #cursor: Cursor | undefined;
  #beat = 0;
  #isInDanger = false;
  #incoming = 0;
  /** The words for the last lock's clear, which the core's words for the end would leave out. */
  lastClear = '';
  /** When it last spoke, and whether it has told that this piece has landed. */
  #saidAt = 0;
  #hasToldLanding = false;
  #warningsLeft = 0;

  constructor(core: Seam) {
    super(core);
    this.session.observe({
      screenChanged: () => {
        this.#cursor = undefined;
        this.message = '';
      },
      heard: (change, source) => source === 'player' && this.isOn && this.#hear(change),
    });
  }

  get isOn(): boolean {
    return this.core.values.speech !== 'off' && !this.session.isSelfPlaying;
  }

  get braille(): string {
    return this.session.status === 'playing' ? surfaceOf(this.#moment.now).join(' ') : '';
  }

  describe(what: unknown): string {
    return ANSWERS[oneOf(keysOf(ANSWERS))(what)](this.#moment);
  }

  takes(action: ElementAction, origin: InputOrigin): boolean {
    if (isQuestion(action) && action !== 'explore') this.#say(this.describe(TOPICS[action]));
    else if (
      this.#cursor &&
      (origin.from !== 'page' || action === 'explore' || stepOf(action, origin))
    ) {
      this.#explore(this.#cursor, stepOf(action, origin));
    } else if (action === 'explore') this.#openCursor();
    else {
      const isSteering =
        this.session.status === 'playing' && this.session.source === 'player' && this.#beat === 0;
      if (isSteering && MOVES.includes(action as Move)) this.#note({ tried: action as Move });
      return false;
    }
    return true;
  }

  /** The arrows move the cursor under any key map, unless they are another player's. */
  takesKey({ key }: KeyPress): boolean {
    const step = ARROW_STEPS[key];
    if (!this.#cursor || !step || this.core.company.keys) return false;
    this.#explore(this.#cursor, step);
    return true;
  }

  /** Orca says nothing of the first control that the focus reaches after an application, so its name is said here. */
  connect({ signal }: Connection): void {
    const onFocus = (event: Event): void => {
      const button = targetOf(event).closest('button');
      const isFromWell = matches((event as FocusEvent).relatedTarget ?? undefined, '.well');
      if (button && isFromWell && this.isOn) {
        this.#say(button.getAttribute('aria-label') ?? button.textContent?.trim() ?? '');
      }
    };
    this.host.shadowRoot?.addEventListener('focusin', onFocus, { signal });
  }

  get #moment(): Moment {
    const { session, texts, values } = this.core;
    return {
      now: session.upcomingSnapshot(),
      game: session.picture.game,
      texts,
      previews: values.previews,
      marks: values.marks.length > 0 ? values.marks : session.picture.game.target,
    };
  }

  /** Outside play, the keys that would move it work the screen. */
  #openCursor(): void {
    if (this.session.status !== 'playing') return this.#say(this.describe('surface'));
    this.#cursor = new Cursor();
    this.#say(sentences(this.core.texts.words.explore, this.#cursor.step([0, 0], this.#moment)));
  }

  /** Any action but a step only closes the cursor, so that it cannot drop a piece by surprise. */
  #explore(cursor: Cursor, step: ReturnType<typeof stepOf>): void {
    if (step) return this.#say(cursor.step(step, this.#moment));
    this.#cursor = undefined;
    this.#note({ isNewPiece: true });
  }

  #hear(change: SessionChange): void {
    switch (change.type) {
      case 'game-start':
        [this.#beat, this.#isInDanger, this.#warningsLeft] = [0, false, 0];
        [this.#incoming, this.lastClear] = [0, ''];
        this.#happened &&= { deed: {} };
        this.#note({ hasBegun: true });
        return this.#followClocks();
      case 'status-change':
        return change.detail.status === 'playing' ? this.#note({ isNewPiece: true }) : undefined;
      case 'tick':
        return this.#followClocks();
      case 'jump':
        return change.by === 'seek' ? undefined : this.#note({ travel: change.by });
      case 'piece-spawn':
        [this.#cursor, this.#hasToldLanding] = [undefined, false];
        return this.#note({ isNewPiece: true });
      case 'piece-move':
        if (change.detail.action === 'gravity') return this.#followFall();
        return change.detail.action === 'softDrop' ? this.#note({ move: 'lower' }) : undefined;
      case 'action':
        if (change.detail === 'hold') return this.#note({ hasHeld: true });
        return this.#note({ move: change.detail === 'rotateRight' ? 'turn' : 'shift' });
      case 'score-change':
      case 'game-over':
        return;
      default:
        // A new game's level is no rise.
        if (
          change.type === 'level-change' &&
          !this.#happened?.deed.lock &&
          this.session.ownGame.duration === 0
        ) {
          return;
        }
        this.#noteDeed(withChange(this.#happened?.deed ?? {}, change));
    }
  }

  #noteDeed(deed: Deed): void {
    if (deed.lock) this.lastClear = list(...Object.values(wordsFor(deed, this.core.texts)));
    this.#note({ deed });
  }

  /** A landing by gravity is told once, unless that would cut short the last message. */
  #followFall(): void {
    const isBusy = this.#happened ?? performance.now() - this.#saidAt < TIME_TO_HEAR;
    if (isBusy || this.#hasToldLanding || !hasLanded(this.#moment.now)) return;
    this.#hasToldLanding = true;
    this.#note({ move: 'lower' });
  }

  #followClocks(): void {
    const { beat, game } = this.session.picture;
    if (beat === 0 && this.#beat > 0) this.#cursor = undefined;
    if (beat !== this.#beat) this.#note(beat > 0 ? { beat } : { hasBegun: true, isNewPiece: true });
    this.#beat = beat;

    const left = ((game.timeLimit ?? Infinity) - game.duration) / 1000;
    const warningsLeft = WARNINGS.filter((seconds) => seconds < left).length;
    if (warningsLeft < this.#warningsLeft) this.#note({ secondsLeft: Math.ceil(left) });
    this.#warningsLeft = warningsLeft;
  }

  #note(news: Partial<Happenings>): void {
    if (!this.#happened) queueMicrotask(() => this.#tell());
    this.#happened = { deed: {}, ...this.#happened, ...news };
  }

  #tell(): void {
    const [happened, moment] = [this.#happened, this.#moment];
    this.#happened = undefined;
    // The core tells of a pause and of the end.
    if (!happened || this.session.status !== 'playing') return;
    const isInDanger = dangerOf(moment.game) > 0;
    const warns = isInDanger && (!this.#isInDanger || happened.deed.lock !== undefined);
    this.#isInDanger = isInDanger;
    const hasNewIncoming = moment.now.incoming !== this.#incoming;
    this.#incoming = moment.now.incoming;
    const news = newsOf(
      { ...happened, isInDanger: warns, hasNewIncoming },
      moment,
      this.core.values.speech === 'full',
    );
    if (news) this.#say(news);
  }

  /** A screen reader does not repeat a message that is the same as the last, so it is made to differ. */
  #say(words: string): void {
    this.#saidAt = performance.now();
    this.message = words === this.message ? `${words}\u00a0` : words;
    this.host.requestUpdate();
  }
}
