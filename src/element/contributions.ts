import type { ModeName } from '../engine/modes/index.js';
import type { KeyPress } from '../kit/texts/keys.js';
import type { Deed } from './board/deed.js';
import type { Company } from './session/company.js';
import type { NextGame } from './session/next-game.js';
import type { InputOrigin } from './session/origin.js';
import type { Party } from './session/party.js';
import type { ElementAction } from './settings/key-map.js';
import type { SettingsLayer } from './settings/page.js';
import type { PlayerChoices } from './settings/player.js';
import type { Panel, Picture, Place } from './view/picture.js';

/** The element's methods and read-only properties that come from features. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- features/contract.ts fills it.
export interface FeatureMembers {}

/** What is known of the player's earlier games. A best is a score or a time, as text. */
export interface Records {
  /** Whether the game on screen is ranked. */
  readonly isKept: boolean;
  /** Of the set-up on screen. */
  readonly best: string | undefined;
  /** Whether the result on screen has beaten an earlier best. */
  readonly isNewBest: boolean;
  /** Of the next game, if it were played in each of these modes. */
  bests(modes: readonly ModeName[]): (string | undefined)[];
}

export interface Narrator {
  /** What a braille display shows while the well has the focus. */
  readonly braille: string;
  /** Offered each action before the game is. Returns whether it has used it, as it does every question. */
  takes(action: ElementAction, origin: InputOrigin): boolean;
}

/** What a feature adds to one game. Each is asked for when it is needed, so it may be a getter. */
export interface Contributions {
  /** What it draws at each place in the game, as a template or `nothing`. */
  readonly draws?: Partial<Record<Place, (picture: Picture) => unknown>>;
  /** Called once the well shows a deed, and with none when the last one is no longer news. */
  tellOf?(deed: Deed | undefined): void;
  readonly layer?: SettingsLayer;
  readonly choices?: PlayerChoices;
  /** Has its say in what the next game is, and where it comes from. It must change nothing. */
  shapeNextGame?(next: NextGame): NextGame;
  /** Called before any new game, with the seed that it will be offered. */
  willStart?(seed: string): void;
  /** Both are given while the game plays together with others. */
  readonly party?: Party;
  readonly company?: Company;
  readonly records?: Records;
  /** Given while it tells of the game in words. The core then leaves the news of play to it. */
  readonly narrator?: Narrator;
  /** A sentence for the well's description, before its keys. */
  describeWell?(picture: Picture): string;
  /** A sentence that follows the result, where the game is told in words. */
  describeResult?(picture: Picture): string;
  /** Offered each fresh key press that steers nothing. Returns whether it has used the key. */
  takesKey?(press: KeyPress): boolean;
  /** Its dialog, and the `command` of a page's button that opens it. */
  readonly invoked?: { command: string; panel: Panel };
  readonly members?: Partial<FeatureMembers>;
}
