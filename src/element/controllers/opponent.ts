import type { LitElement } from 'lit';
import { MODES } from '../../engine/modes/index.js';
import type { Problem } from '../../engine/options/resolve.js';
import { ownChallenge } from '../../engine/options/setup.js';
import { newSeed } from '../../engine/random.js';
import { presetKeys } from '../../settings/key-map.js';
import type { KeyMap, Preset } from '../../settings/key-map.js';
import type { Settings } from '../../settings/settings.js';
import type { Values } from '../../settings/table.js';
import type { PauseReason } from '../../view/model.js';
import { batch } from '../game/events.js';
import type { SessionChange } from '../game/events.js';
import type { Round } from '../game/round.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';

/** One side of a match. */
export interface Side {
  settings: Settings;
  session: Session;
  focus(): void;
  /** Scrolls the game into view. */
  reveal(): void;
  report(problem: Problem): void;
}

const connected = new Set<Match>();

/**
 * Starts, pauses and resumes a game together with its opponent: the game that it names, or that
 * names it. Most matches have one side only.
 */
export class Match extends Controller {
  readonly #side: Side;
  #other: Match | undefined;
  /** Shared by games that started together, so that they stay linked when they move in the DOM. */
  #seed = '';

  constructor(host: LitElement, side: Side) {
    super(host);
    this.#side = side;
    side.session.observe({
      screenChanged: (_, { type }) => {
        if (type === 'load') this.#seed = '';
      },
      heard: (change, round) => this.#hear(change, round),
    });
  }

  get opponent(): HTMLElement | undefined {
    return this.#other?.host;
  }

  /** 0 or 1 where two people play, and otherwise null. */
  get seat(): number | null {
    const people = this.#sides.filter(({ settings }) => !settings.saved.autoplay);
    return people.length === 2 ? people.indexOf(this.#side) : null;
  }

  get opponentIsPerson(): boolean {
    return this.#otherSide?.settings.saved.autoplay === false;
  }

  /** The keys of another person at the same keyboard. */
  get opponentKeys(): KeyMap | undefined {
    return this.opponentIsPerson ? this.#otherSide?.settings.saved.keyMap : undefined;
  }

  get opponentIsInProgress(): boolean {
    return this.#otherSide?.session.inProgress ?? false;
  }

  /** Whether a person is in the middle of the other game. */
  get opponentIsPlaying(): boolean {
    return this.#otherSide?.session.isBusy ?? false;
  }

  /** The settings, with what linked games share: the pieces, and `versus` if either has it. */
  get values(): Values {
    const { saved } = this.#side.settings;
    if (!this.#other) return saved;
    const both = this.#sides.map(({ settings }) => settings.saved);
    return {
      ...saved,
      // The goal and time limit of its own mode do not carry over to a shared one.
      ...{ goal: null, timeLimit: null, ...ownChallenge(saved) },
      seed: both.find(({ seed }) => seed !== null)?.seed ?? null,
      queue: both.find(({ queue }) => queue)?.queue ?? '',
      mode: both.find(({ mode }) => MODES[mode].attacks)?.mode ?? saved.mode,
    };
  }

  /** A race or a match that a player starts by key or button has a countdown. */
  start(byPlayer: boolean, withCountdown = false): void {
    batch(() => {
      this.#relink(() => true);
      if (!this.#other) this.#side.settings.seatKeys = null;
      const sides = this.#sides;
      const isRace = sides.some(({ settings: { saved } }) => {
        const { race, attacks } = MODES[saved.mode];
        return race || attacks || saved.timeLimit !== null;
      });
      const countsDown = withCountdown || (byPlayer && isRace);
      this.#seed = newSeed();
      if (this.#other) this.#other.#seed = this.#seed;
      for (const { session } of sides) session.start(this.#seed, countsDown);
      this.#reportMissingOpponent();
      this.handOver(byPlayer);
    });
  }

  pause(at?: number, reason?: PauseReason): void {
    batch(() => this.#sides.forEach(({ session }) => session.pause(at, reason)));
  }

  /** A replay plays alone. The match itself goes on only with both of its games on screen. */
  resume(byPlayer = false): void {
    const { session } = this.#side;
    batch(() => {
      session.applySettings();
      if (session.status !== 'paused') return;
      if (session.source === 'replay') session.resume();
      else {
        for (const side of this.#sides) {
          if (side.session.isBusy) side.session.back();
          side.session.resume();
        }
      }
      this.handOver(byPlayer);
    });
  }

  pauseOpponent(): void {
    this.#otherSide?.session.pause();
  }

  /** The opponent's next game depends on this one's settings too. */
  settingsChanged(): void {
    this.#invalidate();
    if (this.#other) this.#other.#invalidate();
  }

  /** A game that is under way keeps its opponent, and takes no new one that would change its keys. */
  review(): void {
    if (this.#other && this.#isUnderWay) return;
    this.#relink(
      (other) =>
        !(this.#isUnderWay || other.#isUnderWay) ||
        (this.#seed !== '' && this.#seed === other.#seed) ||
        // Left alone, a bot would start, and so end the person's game.
        [this, other].some((match) => match.#side.settings.saved.autoplay),
    );
    if (!this.#other && !this.#isUnderWay) this.#side.settings.seatKeys = null;
  }

  protected override connect(): void {
    connected.add(this);
  }

  protected override disconnect(): void {
    connected.delete(this);
    this.pause();
    this.#untie();
  }

  get #otherSide(): Side | undefined {
    return this.#other && this.#other.#side;
  }

  /** In document order. */
  get #sides(): Side[] {
    const { host } = this;
    const other = this.#other;
    if (!other) return [this.#side];
    const isFirst = host.compareDocumentPosition(other.host) & host.DOCUMENT_POSITION_FOLLOWING;
    return isFirst ? [this.#side, other.#side] : [other.#side, this.#side];
  }

  get #isUnderWay(): boolean {
    return this.#sides.some(({ session }) => session.isBusy);
  }

  #invalidate(): void {
    this.#side.session.settingsChanged();
    this.host.requestUpdate();
  }

  /** Gives the keys to a person. A game that the player asked for also comes into view. */
  handOver(byPlayer: boolean): void {
    const people = [this.#otherSide, this.#side].filter(
      (side) => side?.session.status === 'playing' && side.session.source !== 'bot',
    );
    people.at(-1)?.focus();
    if (byPlayer) for (const side of people) side?.reveal();
  }

  #hear(change: SessionChange, { game, source }: Round): void {
    if (change.type === 'status-change') this.#other?.host.requestUpdate();
    const rival = game.mode.attacks && source !== 'replay' ? this.#otherSide?.session : undefined;
    if (change.type === 'garbage-send') rival?.addGarbage(change.detail.lines);
    if (change.type === 'game-over') {
      rival?.endMatch(game.reason === 'top-out' ? 'won' : 'stopped', game.time);
    }
  }

  #reportMissingOpponent(): void {
    const value = this.#side.settings.saved.opponent;
    if (value === null || this.#other || !this.isConnected) return;
    const message = `opponent cannot be "${value}". Use the id of another game in the same root, one that has no other opponent.`;
    this.#side.report({ setting: 'opponent', value, message });
  }

  #names(other: Match): boolean {
    return this.#side.settings.saved.opponent === other.host.id;
  }

  /** Looks the opponent up afresh, among the games that have no other. */
  #relink(isFree: (other: Match) => boolean): void {
    const suits = (other: Match): boolean =>
      other !== this &&
      (this.#names(other) || other.#names(this)) &&
      other.host.getRootNode() === this.host.getRootNode() &&
      (other.#other ?? this) === this &&
      isFree(other);
    const other = this.isConnected ? [...connected].find(suits) : undefined;
    if (other !== this.#other) this.#untie();
    if (!other) return;
    this.#tie(other);
    other.#tie(this);
  }

  #untie(): void {
    if (this.#other) this.#other.#tie(undefined);
    this.#tie(undefined);
  }

  #tie(other: Match | undefined): void {
    const hasChanged = other !== this.#other;
    this.#other = other;
    // A player whose opponent goes keeps the same keys for the rest of the game.
    if (other) this.#side.settings.seatKeys = this.#keysBeside(other.#side);
    if (hasChanged) this.#invalidate();
  }

  /** The keys of its own side of the keyboard, unless the page has given those to the opponent. */
  #keysBeside({ settings }: Side): Preset {
    if (this.seat === null) return 'default';
    const [own, other] =
      this.seat === 0 ? (['wasd', 'arrows'] as const) : (['arrows', 'wasd'] as const);
    const [left] = presetKeys(own, 'endless').left;
    return settings.givenKeys?.left.includes(left) ? other : own;
  }
}
