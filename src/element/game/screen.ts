import type { Status } from '../../input/controls.js';
import type { Round } from './round.js';

// What is on screen, and how that changes. Nothing here touches a game, a clock or the DOM.

/** What the settings put on screen. A live offer is the bot's game, begun again. */
export type Offer =
  | { kind: 'preview'; round: Round }
  /** A stored game that the player has yet to resume. It stays in storage if it is replaced. */
  | { kind: 'restored'; round: Round }
  | { kind: 'live'; round: Round; status: 'playing' | 'paused' };

/** Any screen that a replay can cover. */
export type OwnScreen = Offer | { kind: 'result'; round: Round; replay: string | null };

export type Screen =
  | OwnScreen
  | {
      kind: 'replay';
      round: Round;
      status: 'playing' | 'paused' | 'over';
      replay: string;
      returnTo: OwnScreen;
    };

/** Why the settings now describe another game. */
export type Cause =
  /** The page has handed the game to the bot, or taken it back. */
  | 'autoplay'
  /** The page has changed a game setting, or the storage key. */
  | 'page'
  /** An opponent has come or gone, or something else that decides which stored game suits. */
  | 'surroundings'
  /** The element has been put on a page, or measured. */
  | 'arrival'
  /** The player has saved options for the next game. */
  | 'player';

export type Happening =
  | { type: 'settings'; cause: Cause; opponentIsPlaying: boolean; offer: () => Offer }
  | { type: 'start' | 'load'; round: Round }
  | { type: 'watch'; round: Round; replay: string; status: 'playing' | 'paused' }
  | { type: 'end'; replay: string | null }
  | { type: 'pause' | 'resume' | 'undo' | 'seek' | 'replay-end' | 'back' };

export interface Transition {
  screen: Screen;
  /** An unfinished game that the player or the page has given up for another. */
  givenUp?: Round;
}

export function statusOf(screen: Screen): Status {
  switch (screen.kind) {
    case 'preview':
      return 'ready';
    case 'restored':
      return 'paused';
    case 'result':
      return 'over';
    case 'live':
    case 'replay':
      return screen.status;
  }
}

/** The screen itself, or the one that its replay covers. */
export const ownScreen = (screen: Screen): OwnScreen =>
  screen.kind === 'replay' ? screen.returnTo : screen;

/** The game that has begun and not ended, also while a replay covers it. */
export function unfinishedRound(screen: Screen): Round | undefined {
  const { kind, round } = ownScreen(screen);
  return kind === 'live' || kind === 'restored' ? round : undefined;
}

type SettingsChange = Extract<Happening, { type: 'settings' }>;

function givesWay(screen: OwnScreen, { cause, opponentIsPlaying }: SettingsChange): boolean {
  if (cause === 'autoplay' || screen.kind === 'preview') return true;
  if (opponentIsPlaying) return false;
  if (screen.kind === 'result') return cause === 'page';
  const isBeingPlayed = screen.kind === 'live' && screen.round.source === 'player';
  return !isBeingPlayed && (cause === 'page' || cause === 'surroundings');
}

function followSettings(screen: Screen, change: SettingsChange): Screen {
  if (!givesWay(ownScreen(screen), change)) return screen;
  const offer = change.offer();
  if (offer === ownScreen(screen)) return screen;
  if (screen.kind !== 'replay') return offer;
  const closesReplay =
    change.cause === 'autoplay' || (change.cause === 'page' && screen.status === 'over');
  return closesReplay ? offer : { ...screen, returnTo: offer };
}

function paused<Shown extends Screen>(screen: Shown): Shown {
  return statusOf(screen) === 'playing' ? { ...screen, status: 'paused' } : screen;
}

function resumed(screen: Screen): Screen {
  if (screen.kind === 'restored') return { kind: 'live', round: screen.round, status: 'playing' };
  const canPause = screen.kind === 'live' || screen.kind === 'replay';
  return canPause && screen.status === 'paused' ? { ...screen, status: 'playing' } : screen;
}

/** The end may also come to a game under a replay, from its opponent. */
function ended(screen: Screen, replay: string | null): Screen {
  const round = unfinishedRound(screen);
  if (!round) return screen;
  const result = { kind: 'result', round, replay } as const;
  return screen.kind === 'replay' ? { ...screen, returnTo: result } : result;
}

/** Returns the same screen where a happening does not apply. */
export function transition(screen: Screen, happening: Happening): Transition {
  switch (happening.type) {
    case 'settings':
      return { screen: followSettings(screen, happening) };
    case 'start':
    case 'load': {
      const status = happening.type === 'start' ? 'playing' : 'paused';
      return {
        screen: { kind: 'live', round: happening.round, status },
        givenUp: unfinishedRound(screen),
      };
    }
    case 'watch': {
      const { round, replay, status } = happening;
      const returnTo = paused(ownScreen(screen));
      return { screen: { kind: 'replay', round, status, replay, returnTo } };
    }
    case 'pause':
      return { screen: paused(screen) };
    case 'resume':
      return { screen: resumed(screen) };
    case 'end':
      return { screen: ended(screen, happening.replay) };
    case 'undo':
      return {
        screen:
          screen.kind === 'result'
            ? { kind: 'live', round: screen.round, status: 'playing' }
            : screen,
      };
    case 'seek': {
      const hasEnded = screen.kind === 'replay' && screen.status === 'over';
      return { screen: hasEnded ? { ...screen, status: 'paused' } : screen };
    }
    case 'replay-end': {
      const isRunning = screen.kind === 'replay' && screen.status !== 'over';
      return { screen: isRunning ? { ...screen, status: 'over' } : screen };
    }
    case 'back':
      return { screen: ownScreen(screen) };
  }
}
