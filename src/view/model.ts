import type { GameState } from '../engine/state.js';
import type { Settings } from '../settings/settings.js';
import type { Values } from '../settings/table.js';
import type { Texts } from './texts.js';

export type Panel = 'options' | 'scores' | 'help';

export interface ScoreRow {
  id: string;
  name: string;
  score: number;
  lines: number;
  level: number;
  duration: number;
}

export interface Ranking {
  entries: readonly ScoreRow[];
  byTime: boolean;
  /** The id of the entry that the last game made. */
  newEntry: string | undefined;
}

/** What the player can ask for through the view's buttons. */
export interface Commands {
  start: () => void;
  resume: () => void;
  togglePause: () => void;
  toggleMute: () => void;
  watch: () => void;
  changeReplaySpeed: () => void;
  rename: (name: string) => void;
  open: (panel: Panel) => void;
}

/** All that is drawn. The view reads it, and never changes the game. */
export interface Model {
  game: GameState;
  status: 'ready' | 'playing' | 'paused' | 'over';
  source: 'player' | 'bot' | 'replay';
  settings: Settings;
  values: Values;
  texts: Texts;

  /** The countdown's number, or 0. */
  beat: number;
  replaySpeed: number;
  hasReplay: boolean;
  canGo: boolean;
  /** Null where no top ten is kept. */
  ranking: Ranking | null;
  commands: Commands;
}
