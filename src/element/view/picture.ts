import type { ModeName } from '../../engine/modes/index.js';
import type { Texts } from '../../kit/texts/texts.js';
import type { PlayPicture } from '../session/play-picture.js';
import type { PauseReason } from '../session/screen.js';
import type { Values } from '../settings/table.js';
import type { Strings } from '../strings.js';

/** Where a feature can draw. */
export type Place =
  /** Classes for the root, as text. */
  | 'flags'
  /** Before all else, for a screen reader. */
  | 'opening'
  /** Small buttons, in play and on every screen. */
  | 'tools'
  /** Over the stack, and under the steered piece. */
  | 'stack'
  /** Over the well and any screen. */
  | 'well'
  /** Under the game, in the place of the touch buttons. */
  | 'bar'
  /** Under the Start button. */
  | 'start'
  /** Beside Help, on every screen. It may be a list. */
  | 'links'
  /** Under the result's main figure. */
  | 'lead'
  /** Under the whole result. */
  | 'result'
  /** Among the result's buttons. */
  | 'result-buttons'
  /** At the end of the open dialog. */
  | 'dialog'
  /** The field in Options of a setting whose control is `drawn`. It is offered only if one is. */
  | `option:${string}`;

/** What is in the dialog. */
export interface Panel {
  /** The class of its body. */
  name: string;
  title: keyof Strings;
  body(picture: Picture): unknown;
  /** The id of a text in it that a screen reader reads as it opens. */
  leadId?: string;
  /** Whether focus starts on its first field, and not on the body. */
  hasFields?: boolean;
  /** The text of the main button, if it is not Close. There is then a Cancel button too. */
  main?: keyof Strings;
  /** Further buttons, before those two. */
  buttons?(picture: Picture): unknown;
  opened?(): void;
  /** It is confirmed if it was closed by the main button. */
  closed?(isConfirmed: boolean): void;
}

/** What the player can ask for through the view's buttons. */
export interface Commands {
  start: () => void;
  /** Starts a game like the one on screen, with any set-up of its own. */
  retry: () => void;
  resume: () => void;
  /** Ends a game that has no end of its own. */
  finish: () => void;

  redraw: () => void;
  togglePause: () => void;

  undo: () => void;
  redo: () => void;

  /** As `start`, in a mode that is remembered if the player has choices, and is the game's own if not. */
  startIn: (mode: ModeName) => void;
  open: (panel: Panel) => void;

  toggleFullScreen: () => void;

  confirmDialog: () => void;
  closeDialog: () => void;
}

/** All that a render draws, as plain values. The view changes nothing but by its `commands`. */
export interface Picture extends PlayPicture {
  status: 'ready' | 'playing' | 'paused' | 'over';
  source: 'player' | 'bot' | 'replay';
  values: Values;
  texts: Texts<Strings>;
  pauseReason: PauseReason | undefined;
  /** Undefined where it is not offered. */
  fullScreen: boolean | undefined;

  /** Whether the page lets the player begin a game of another mode. */
  isModeOpen: boolean;
  /** The same, in a game that has the means to. */
  choosesMode: boolean;

  /** Whether the page has put a whole screen of its own in the place of this one. */
  hasPagesScreen: boolean;
  isDisabled: boolean;
  /** Whether the game has a set-up of its own, and not only the page's. */
  hasOwnSetup: boolean;
  /** Whether the game is running, and the player's keys go elsewhere. */
  isDeaf: boolean;
  isSelfPlaying: boolean;
  /** Whether it has nothing to operate or to announce. */
  isDecoration: boolean;
  hasRestartKey: boolean;
  /** False while the other person still plays. */
  isAtRest: boolean;
  canStart: boolean;
  canPause: boolean;
  canUndo: boolean;
  /** The player's best score or time in this set-up. */
  best: string | undefined;

  /** Whether the player seems new to the game, and should be shown its keys. */
  isFirstGame: boolean;
  /** Whether a feature tells of this game in words, and whether one tells of the game beside it. */
  isSpoken: boolean;
  isOtherSpoken: boolean;
  braille: string | undefined;
  /** What the features add to the well's description, or to the announcement of the result. */
  notes: (about: 'describeWell' | 'describeResult') => string[];
  usesKeyboard: boolean;
  dialog: Panel | undefined;
  commands: Commands;
  /** What the features draw at a place. */
  extras: (place: Place) => unknown[];
}
