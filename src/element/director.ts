import { MODES } from '../engine/modes.js';
import { handlingOf } from '../engine/options/setup.js';
import type { PieceType } from '../engine/pieces.js';
import { MAX_PREVIEWS } from '../engine/play/dealing.js';
import { newSeed } from '../engine/random.js';
import { Playback, readReplay } from '../engine/records/playback.js';
import { readSave } from '../engine/records/save.js';
import { createState } from '../engine/state.js';
import type { GameState } from '../engine/state.js';
import { Bot } from '../input/bot.js';
import type { Connection } from '../input/controls.js';
import { Settings } from '../settings/settings.js';
import type { Values } from '../settings/table.js';
import { setupKey } from '../storage/setup-key.js';
import { batch } from './events.js';
import type { Source } from './events.js';
import { Link } from './link.js';
import { Memory } from './memory.js';
import { Session } from './session.js';
import type { SessionChange, SessionObserver } from './session.js';
import { requireCompatible, setupFrom } from './setup.js';

/** Starts the id of a bot's game, which then stays out of top tens through a save and a load. */
const BOT_MARK = 'bot:';

/** What the director needs of the element. */
export interface Stage extends SessionObserver {
  settingsChanged(): void;
  /** The columns that would fill the element. */
  measureCols(): number;
  focus(): void;
}

/** Decides which game is on screen, as settings change and games start, pause and load. */
export class Director {
  readonly element: HTMLElement;
  readonly settings = new Settings(() => this.invalidate());
  readonly link: Link<Director> = new Link<Director>(this, () => this.invalidate());
  readonly session: Session;
  readonly memory: Memory;
  /** The replay of the last game to end, or the one being watched. */
  replay: string | null = null;
  readonly #stage: Stage;
  #stale = true;
  #rendered = false;
  /** The settings that chose the game on screen. */
  #choseGame = '';
  /** What else had a say in it. A change in that replaces no result. */
  #choseAmid = '';
  #choseBot = false;
  /** Whether the game on screen came back from storage, and the player has yet to resume it. */
  #restored = false;

  constructor(element: HTMLElement, stage: Stage) {
    this.element = element;
    this.#stage = stage;
    this.session = new Session(element, {
      hear: (change): void => {
        this.#hear(change);
        stage.hear(change);
      },
      settled: (): void => {
        this.memory.keepUp();
        stage.settled();
      },
    });
    this.memory = new Memory(element, this.settings, this.session, () => this.link.shared);
  }

  get isBusy(): boolean {
    return this.session.inProgress && this.session.source !== 'bot' && !this.#restored;
  }

  /** The settings as they apply to the game on screen. */
  get values(): Values {
    return this.settings.valuesIn(this.session.game.setup);
  }

  connect(connection: Connection): void {
    this.session.connect(connection);
    this.link.connect(connection.signal);
    if (this.session.inProgress) this.memory.hold();
    // An unfinished game may have been left here meanwhile.
    if (this.session.status === 'ready') this.#choseGame = '';
    connection.signal.addEventListener('abort', () => this.memory.leave());
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    this.#stage.settingsChanged();
  }

  /** Stored games come back, and columns can be measured, from the first render on. */
  rendered(): void {
    this.#rendered = true;
    this.invalidate();
    this.applySettings();
  }

  applySettings(): void {
    if (!this.#stale) return;
    batch(() => {
      const { session, settings, link } = this;
      this.memory.open();
      link.review();
      this.#stale = false;
      const botChanged = settings.values.autoplay !== this.#choseBot;
      if (botChanged || (!link.underWay && this.#outdated)) this.#showNextGame();
      const { partner } = link;
      if (partner?.session.status === 'ready' && !link.underWay && partner.#outdated) {
        partner.invalidate();
      }
      session.setHandling(handlingOf(settings.values));
    });
  }

  /** A race or a match that a player starts by key or button has a countdown. */
  start(byPlayer = false): void {
    batch(() => {
      this.link.renew();
      const { boards } = this.link;
      const modes = boards.map(({ settings }) => MODES[settings.values.mode]);
      const countsDown = byPlayer && modes.some(({ race, attacks }) => race || attacks);
      const seed = newSeed();
      for (const board of boards) board.#startOwn(seed, countsDown);
      this.link.reportMissingOpponent();
      this.#focusPlayer();
    });
  }

  pause(at?: number): void {
    batch(() => this.link.boards.forEach(({ session }) => session.pause(at)));
  }

  resume(): void {
    if (this.session.status !== 'paused') return;
    batch(() => {
      for (const { session } of this.link.boards) session.resume();
      this.#focusPlayer();
    });
  }

  load(saved: string): void {
    const game = readSave(saved);
    if (game.reason) throw new Error('This save is of a finished game.');
    requireCompatible(game.setup, this.settings);
    batch(() => {
      this.link.partner?.session.pause();
      this.#load(game);
      this.session.touched = true;
      this.memory.keepUp();
    });
  }

  watch(replay: string): void {
    const playback = new Playback(readReplay(replay));
    batch(() => {
      this.pause();
      // A player's own replay leads back to the result, with its place in the top ten.
      if (replay !== this.replay) this.#turnTo(playback.game, 'replay');
      this.session.watch(playback);
      this.replay = replay;
      this.#stage.focus();
    });
  }

  #gameKey(): string {
    return JSON.stringify([setupKey(this.settings.values), this.memory.owner]);
  }

  #surroundings(): string {
    return JSON.stringify([this.link.shared, this.link.boards.length, this.#rendered]);
  }

  /** Whether another game would be chosen now. */
  get #outdated(): boolean {
    return (
      this.#gameKey() !== this.#choseGame ||
      (this.session.status !== 'over' && this.#surroundings() !== this.#choseAmid)
    );
  }

  #createGame(seed: string): GameState {
    const values = { ...this.settings.values, ...this.link.shared };
    return createState(setupFrom(values, seed, () => this.#stage.measureCols()));
  }

  #turnTo(game: GameState, source: Source): void {
    this.#choseGame = this.#gameKey();
    this.#choseAmid = this.#surroundings();
    this.#choseBot = this.settings.values.autoplay;
    this.#restored = false;
    this.link.match = '';
    this.replay = null;
    game.id ||= (source === 'bot' ? BOT_MARK : '') + newSeed();
    this.memory.follow(game, {
      ranked: !game.id.startsWith(BOT_MARK),
      saved: source === 'player' && !this.link.partner,
    });
  }

  #showNextGame(): void {
    const { autoplay } = this.settings.values;
    const { source, status } = this.session;
    const alone = !this.link.partner;
    const saved =
      this.#rendered && this.element.isConnected && !autoplay && alone
        ? this.memory.takeUnfinished()
        : undefined;
    if (saved) {
      this.#load(saved);
      this.#restored = true;
    } else if (autoplay && alone && source === 'bot' && status === 'playing') {
      this.#startOwn(this.session.game.setup.seed, false);
    } else {
      const game = this.#createGame(newSeed());
      // Of the coming pieces, only those that the page gave are known before the start.
      game.next = [...game.setup.queue.slice(0, MAX_PREVIEWS)] as PieceType[];
      const player = autoplay ? 'bot' : 'player';
      this.#turnTo(game, player);
      this.session.prepare(game, player);
    }
  }

  #load(game: GameState): void {
    this.#turnTo(game, 'player');
    this.memory.hold();
    this.session.load(game);
    this.session.setHandling(handlingOf(this.settings.values));
  }

  #startOwn(seed: string, countsDown: boolean): void {
    const { settings, session } = this;
    this.memory.open();
    const { autoplay } = settings.values;
    const game = this.#createGame(seed);
    if (session.inProgress && !autoplay) this.memory.forget();
    if (autoplay) game.tape = null;
    this.#turnTo(game, autoplay ? 'bot' : 'player');
    this.link.match = seed;
    const bot = autoplay ? new Bot(game, () => settings.values.botSpeed) : undefined;
    // A direction that stays down through a quick restart is charged too.
    const steering = countsDown && session.status === 'playing' && session.source === 'player';
    const shifts = steering ? session.game.shifts : [];
    session.start(game, bot, countsDown);
    for (const { direction } of shifts) session.press(direction < 0 ? 'left' : 'right');
  }

  #focusPlayer(): void {
    const person = [this, this.link.partner].find(
      (board) => board && board.session.source !== 'bot',
    );
    if (person) person.#stage.focus();
  }

  #hear(change: SessionChange): void {
    const { game, source } = this.session;
    const rival = game.mode.attacks && source !== 'replay' ? this.link.partner?.session : undefined;
    if (change.type === 'garbage-send') rival?.addGarbage(change.detail.lines);
    if (change.type === 'status-change' && this.#restored) {
      this.#restored = false;
      this.session.touched = true;
    }
    if (change.type !== 'game-over' || source === 'replay') return;
    this.replay = change.detail.replay;
    this.memory.forget();
    this.memory.rank(game);
    // Settings that changed during the game wait for the next, and leave the result on screen.
    this.#choseGame = this.#gameKey();
    if (game.reason !== 'won') rival?.end(game.reason === 'stopped' ? 'stopped' : 'won');
  }
}
