import type { PieceType } from '../../engine/index.js';
import type { WholePosition } from '../../fumen/positions/index.js';
import type { Skin, Theme } from '../../kit/theme/looks.js';
import type { Position } from '../../fumen/index.js';

/** Either means the default. */
type Unset = null | undefined;

/** The editor's settings as properties. The manifest, typings and reference are made from this. */
export interface EditorProperties {
  /** The rows that it starts with, 4 to 200. @default 20 */
  get rows(): number;
  set rows(value: number | `${number}` | Unset);
  /** The columns that it starts with, 4 to 200. @default 10 */
  get cols(): number;
  set cols(value: number | `${number}` | Unset);
  /** The cells that it starts with, as in the game's `board`. Full rows are allowed. @default empty */
  get board(): string[];
  set board(value: string | readonly string[] | Unset);
  /** The queue or pattern that it starts with. @default none */
  get queue(): string;
  set queue(value: string | Unset);
  /** The piece in hold that it starts with. @default none */
  get held(): PieceType | null;
  set held(value: string | Unset);
  /** The target that it starts with. @default none */
  get target(): string[];
  set target(value: string | readonly string[] | Unset);
  /** The goal that it starts with. @default `target` if one is given, or else none */
  get goal(): string | null;
  set goal(value: string | Unset);
  /** A fumen to start with. It wins over the settings above, but for `goal` and `target`. @default none */
  get fumen(): string | null;
  set fumen(value: string | Unset);
  /**
   * The page being edited, with every field. A position that is written takes its place.
   * @default what it starts with
   * @propertyOnly
   */
  get position(): WholePosition;
  set position(value: Position | Unset);
  /**
   * All pages as one string that is safe in a URL. A string that is written takes their place.
   * @default what it starts with
   */
  get value(): string;
  set value(value: string | Unset);
  /** The name under which a form submits `value`. @default none */
  get name(): string | null;
  set name(value: string | Unset);
  /**
   * The id of a `<tetris-game>`. Adds a button that tries the page in it. The property also takes
   * the element.
   * @default none
   */
  get for(): string | HTMLElement | null;
  set for(value: string | HTMLElement | Unset);
  /** The name under which the draft is kept. @default the element's id */
  get storageKey(): string | null;
  set storageKey(value: string | Unset);
  /** Keep no draft. @default off */
  get noStorage(): boolean;
  set noStorage(value: boolean | '' | 'true' | 'false' | Unset);
  /** As the game's. @default auto */
  get theme(): Theme;
  set theme(value: 'auto' | 'light' | 'dark' | 'retro' | Unset);
  /** As the game's. @default gradient */
  get skin(): Skin;
  set skin(value: 'gradient' | 'flat' | 'bevel' | 'cubes' | 'patterns' | Unset);
}
