import type { ModeName } from '../../engine/modes/index.js';
import type { PieceType } from '../../engine/pieces.js';
import type { CustomRules, RuleSetName } from '../../engine/rules/index.js';
import type { FigureName } from '../../kit/figure-names.js';
import type { Skin, Theme } from '../../kit/theme/looks.js';
import type { Strings } from '../strings.js';
import type { KeyMap, KeyMapInit } from './key-map.js';
import type { Withheld } from './without.js';

/** Either means the default. */
type Unset = null | undefined;

/**
 * The settings as properties. Each takes what its attribute takes, and gives back the parsed value
 * in force for the next game. The manifest, editor data and reference tables are made from this.
 */
export interface SettingProperties {
  /** Visible rows, 4 to 200. @default the rule set's: 20 */
  get rows(): number;
  set rows(value: number | `${number}` | Unset);
  /**
   * Columns, 4 to 200. `auto` fills the element's width, measured at each start.
   * @default the rule set's: 10
   */
  get cols(): number | 'auto';
  set cols(value: number | `${number}` | 'auto' | Unset);
  /** The level to start at, from the rule set's first (1, or 0 in `classic`) to 99. @default the first */
  get startLevel(): number;
  set startLevel(value: number | `${number}` | Unset);
  /**
   * `modern`, `league`, `classic`, `arcade`, `simple`, `timed`, `rain`, or your own rules as an object or
   * JSON.
   * @default modern
   */
  get rules(): RuleSetName | CustomRules;
  set rules(
    value:
      | 'modern'
      | 'league'
      | 'classic'
      | 'arcade'
      | 'simple'
      | 'timed'
      | 'rain'
      | CustomRules
      | `{${string}`
      | Unset,
  );
  /**
   * `endless`, `marathon`, `sprint`, `ultra`, `dig`, `survival`, `untimed`, `practice`, `puzzle` (with a `queue`) or
   * `versus`.
   * @default endless
   */
  get mode(): ModeName;
  set mode(
    value:
      | 'endless'
      | 'marathon'
      | 'sprint'
      | 'ultra'
      | 'dig'
      | 'survival'
      | 'untimed'
      | 'practice'
      | 'puzzle'
      | 'versus'
      | Unset,
  );
  /** Any text. The same seed deals the same pieces everywhere. @default new each game */
  get seed(): string | null;
  set seed(value: string | number | Unset);
  /**
   * Starting cells: rows top first, split by `/` or new lines, resting on the floor. `.` or `_` is
   * empty, `IJLOSTZ` a colour, `X`, `G` or `#` grey.
   * @default empty
   */
  get board(): string[];
  set board(value: string | readonly string[] | Unset);
  /** The first pieces dealt, such as `TIO`, or a pattern that the seed draws from, such as `T,*p4`. @default none */
  get queue(): string;
  set queue(value: string | Unset);
  /**
   * What ends the game with the reason `goal`: a count and a thing, such as `20 lines`, `4 combo`,
   * `t-spin double` or `target`, or several joined by `and`.
   * @default `target` if one is given, or else the mode's
   */
  get goal(): string | null;
  set goal(value: string | Unset);

  /**
   * A shape to build: a grid like `marks`, and drawn like it. A letter asks for that piece, and `X` for any.
   * @default none
   */
  get target(): string[];
  set target(value: string | readonly string[] | Unset);
  /** Seconds, or `m:ss`, up to 24 hours. Read in seconds. @default the mode's */
  get timeLimit(): number | null;
  set timeLimit(value: number | string | Unset);
  /** A piece's letter: in hold from the start. @default none */
  get held(): PieceType | null;
  set held(value: string | Unset);
  /** How many coming pieces to show, 0 to 6. @default the rule set's: 5 */
  get previews(): number;
  set previews(value: number | `${number}` | Unset);
  /**
   * A preset (`default`, `wasd`, `arrows`), a list such as `left: j; right: l`, JSON or an object.
   * @default default
   */
  get keyMap(): KeyMap;
  set keyMap(value: string | KeyMapInit | Unset);
  /**
   * Milliseconds before a held shift repeats, 1 to 1000. Like the next three times, it may have
   * decimals, and the unit `ms` or `f` for frames at 60 Hz.
   * @default 167
   */
  get das(): number;
  set das(value: number | `${number}${'' | 'ms' | 'f'}` | Unset);
  /** Milliseconds between repeated shifts, 0 to 1000. 0 goes straight to the wall. @default 33 */
  get arr(): number;
  set arr(value: number | `${number}${'' | 'ms' | 'f'}` | Unset);
  /** Milliseconds for which a held shift does not repeat on a new piece, 0 to 500. @default 0 */
  get dasCut(): number;
  set dasCut(value: number | `${number}${'' | 'ms' | 'f'}` | Unset);
  /**
   * Milliseconds, 0 to 500, for which a player's hard drop is ignored after a piece locks by
   * itself, and a held instant soft drop waits after any lock.
   * @default 100
   */
  get dropGuard(): number;
  set dropGuard(value: number | `${number}${'' | 'ms' | 'f'}` | Unset);
  /** How many times faster than gravity a soft drop is: 1 to 100, or `instant`. @default 20 */
  get softDropFactor(): number | 'instant';
  set softDropFactor(value: number | `${number}` | 'instant' | Unset);
  /** A turn or hold key that is down as a piece enters, or as the countdown ends, acts on that piece. @default off */
  get initialActions(): boolean;
  set initialActions(value: boolean | '' | 'true' | 'false' | Unset);
  /**
   * The figures in the panel, in order: any of `score`, `level`, `lines`, `time`, `best`, `pps`,
   * `kpp`, `apm`, `sent`, `faults` and `goal`. It reads null for the mode's.
   * @default the mode's
   */
  get figures(): FigureName[] | null;
  set figures(value: string | readonly string[] | Unset);
  /** `light`, `dark`, `retro`, or `auto` to follow the inherited `color-scheme`. @default auto */
  get theme(): Theme;
  set theme(value: 'auto' | 'light' | 'dark' | 'retro' | Unset);
  /** How cells look: `gradient`, `flat`, `bevel`, `cubes` or `patterns`. @default gradient */
  get skin(): Skin;
  set skin(value: 'gradient' | 'flat' | 'bevel' | 'cubes' | 'patterns' | Unset);
  /** Glide from row to row. @default off */
  get smooth(): boolean;
  set smooth(value: boolean | '' | 'true' | 'false' | Unset);
  /** Hide the ghost piece. @default off */
  get noGhost(): boolean;
  set noGhost(value: boolean | '' | 'true' | 'false' | Unset);

  /** The touch buttons: `on`, `off`, or `auto` for a coarse pointer. @default auto */
  get touchControls(): 'auto' | 'on' | 'off';
  set touchControls(value: 'auto' | 'on' | 'off' | Unset);

  /**
   * What the player may not have: any of `start`, `restart`, `pause`, `options`, `looks`,
   * `scores`, `replay`, `help` and `fullscreen`.
   * @default none
   */
  get without(): Withheld[];
  set without(value: string | readonly string[] | Unset);
  /** Hear keys only with `focus`, or anywhere on the `page`. @default focus */
  get keyScope(): 'focus' | 'page';
  set keyScope(value: 'focus' | 'page' | Unset);
  /** Start when first on screen, unless someone is typing or a saved game waits. @default off */
  get autostart(): boolean;
  set autostart(value: boolean | '' | 'true' | 'false' | Unset);

  /** A grid like `board`, drawn as outlines over the well. Full rows are allowed. @default none */
  get marks(): string[];
  set marks(value: string | readonly string[] | Unset);
  /** The well alone. With `autoplay` it is decoration: no screens, tab stop or announcements. @default off */
  get bare(): boolean;
  set bare(value: boolean | '' | 'true' | 'false' | Unset);
  /** The name under which the player's data is kept. @default the element's id */
  get storageKey(): string | null;
  set storageKey(value: string | Unset);
  /** The well's accessible name. @default Falling-block game */
  get label(): string | null;
  set label(value: string | Unset);
  /** The name under which a form submits `value`. @default none */
  get name(): string | null;
  set name(value: string | Unset);
  /** The form is invalid until a game has been finished. @default off */
  get required(): boolean;
  set required(value: boolean | '' | 'true' | 'false' | Unset);
  /** The game pauses, takes no input and submits nothing. @default off */
  get disabled(): boolean;
  set disabled(value: boolean | '' | 'true' | 'false' | Unset);
  /** Keep nothing in the browser. @default off */
  get noStorage(): boolean;
  set noStorage(value: boolean | '' | 'true' | 'false' | Unset);
  /** Replacements for any of the interface's texts. @default those of the nearest `lang` @propertyOnly */
  get strings(): Strings;
  set strings(value: Partial<Strings> | Unset);
}
