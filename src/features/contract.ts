import type { FeatureMembers } from '../element/contributions.js';
import type { SettingProperties } from '../element/settings/properties.js';
import type { Action } from '../engine/actions.js';
import type { Game } from '../engine/game.js';

// What each feature adds to the element's public API. A game without the feature keeps these
// names, so that it can say what is missing. The manifest and the reference are made from this.

/** Either means the default. */
type Unset = null | undefined;

/** Gives the actions for one piece. The game is a copy, and its own to change. */
export type BotFunction = (game: Game) => readonly Action[] | PromiseLike<readonly Action[]>;

declare module '../element/settings/properties.js' {
  interface SettingProperties {
    /** Play sound effects, and show a mute button. @default off */
    get sound(): boolean;
    set sound(value: boolean | '' | 'true' | 'false' | Unset);
    /** How loud the sound is, 0 to 100. @default 70 */
    get volume(): number;
    set volume(value: number | `${number}` | Unset);
    /**
     * `full`; `calm`, in which nothing shakes or flies; or `off`, which keeps only the words. Under
     * reduced motion nothing moves, whatever the value.
     * @default full
     */
    get effects(): 'full' | 'calm' | 'off';
    set effects(value: 'full' | 'calm' | 'off' | Unset);
    /**
     * Tells of the game in words, for a screen reader: `full`, `brief` for someone who has learnt it, or `off`.
     * @default off
     */
    get speech(): 'off' | 'brief' | 'full';
    set speech(value: 'off' | 'brief' | 'full' | Unset);
    /** The bot starts, plays, and starts again. @default off */
    get autoplay(): boolean;
    set autoplay(value: boolean | '' | 'true' | 'false' | Unset);
    /** The bot's pieces a second, 0.5 to 60. @default 2 */
    get botSpeed(): number;
    set botSpeed(value: number | `${number}` | Unset);
    /**
     * A function that plays in `autoplay`. It gets a copy of the game for each piece, and gives a list
     * of actions, or a promise of one.
     * @default the built-in bot
     * @propertyOnly
     */
    get bot(): BotFunction | null;
    set bot(value: BotFunction | Unset);
    /** The id of another game in the same root, to link the two. The property also takes the element. @default none */
    get opponent(): string | HTMLElement | null;
    set opponent(value: string | HTMLElement | Unset);
    /** A replay to show, paused at its start, without taking focus. @default none */
    get replay(): string | null;
    set replay(value: string | Unset);
  }
}

declare module '../element/contributions.js' {
  interface FeatureMembers {
    /** Plays a replay back, then returns to the game or result that it covered. Throws if it is bad. */
    watch(replay: string): void;
    /** While a replay is on screen, goes to that time in it, and keeps it playing or paused. */
    seek(ms: number): void;
    /** The top ten of the current set-up: `{name, score, lines, level, duration, date}`. */
    readonly highScores: HighScore[];
    /**
     * The last 200 ranked games of the current set-up, newest first. Each has the fields of
     * `highScores`, `pieces`, `finesseFaults`, `keys` and `attack`. The last two are null for older games.
     */
    readonly history: PastGame[];
    /** Whether a person has solved the `puzzle` of the current set-up in this browser. */
    readonly solved: boolean;

    /** Empties the top ten and the history of the current set-up, and forgets that it was solved. */
    clearHighScores(): void;
    /** The words that the game would say for `piece`, `landing`, `surface`, `holes`, `next` or `status`. */
    describe(what: 'piece' | 'landing' | 'surface' | 'holes' | 'next' | 'status'): string;
    /** Opens the top ten, pausing the game. */
    showScores(): void;
    /** Opens the options, pausing the game. */
    showOptions(): void;
  }
}

export interface HighScore {
  name: string;
  score: number;
  lines: number;
  level: number;
  /** Milliseconds of play. */
  duration: number;
  /** ISO 8601. */
  date: string;
}

export interface PastGame extends HighScore {
  pieces: number;
  finesseFaults: number;
  keys: number | null;
  attack: number | null;
}

export type CueName =
  | 'shift'
  | 'turn'
  | 'hold'
  | 'lock'
  | 'drop'
  | 'clear'
  | 'spin'
  | 'combo'
  | 'back-to-back'
  | 'all-clear'
  | 'garbage'
  | 'rise'
  | 'danger'
  | 'level'
  | 'countdown'
  | 'best'
  | 'won'
  | 'over';

declare module '../element/session/events.js' {
  interface OtherEvents {
    'records-change': Record<string, never>;
    'sound-cue': { name: CueName; count: number; volume: number };
  }
}

export interface Terms {
  /** Each with the value that it has without the feature. */
  settings?: Partial<SettingProperties>;
  methods?: (keyof FeatureMembers)[];
  /** Read-only properties, each with the value that it has without the feature. */
  readings?: Partial<FeatureMembers>;
}

/** In the order in which the features are attached, and so hear of changes and draw. */
export const CONTRACT: Record<string, Terms> = {
  options: { methods: ['showOptions'] },
  twoBoards: { settings: { opponent: null } },
  autoplay: { settings: { autoplay: false, botSpeed: 2, bot: null } },
  savedGame: {},
  scores: {
    methods: ['showScores', 'clearHighScores'],
    readings: { highScores: [], history: [], solved: false },
  },
  replays: { settings: { replay: null }, methods: ['watch', 'seek'] },
  effects: { settings: { effects: 'off' } },
  sound: { settings: { sound: false, volume: 0 } },
  gamepad: {},
  speech: { settings: { speech: 'off' }, methods: ['describe'] },
};
