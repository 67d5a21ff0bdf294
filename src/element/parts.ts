import type { LitElement } from 'lit';
import { GAME_SETTINGS } from '../engine/options/setup.js';
import { isFixed } from '../settings/choices.js';
import { Settings } from '../settings/settings.js';
import type { PauseReason } from '../view/model.js';
import { Autoplay } from './controllers/autoplay.js';
import { Dialogs } from './controllers/dialogs.js';
import { Display } from './controllers/display.js';
import { Focus } from './controllers/focus.js';
import { FullScreen } from './controllers/full-screen.js';
import { Input } from './controllers/input.js';
import { NameEntry } from './controllers/name-entry.js';
import { Match } from './controllers/opponent.js';
import { PageEvents } from './controllers/page-events.js';
import { Persistence } from './controllers/persistence.js';
import { Preferences } from './controllers/preferences.js';
import { Scores } from './controllers/scores.js';
import { Timers } from './controllers/timers.js';
import { Viewport } from './controllers/viewport.js';
import { isDisplayed, Visibility } from './controllers/visibility.js';
import type { Plan } from './game/plan.js';
import { Session } from './game/session.js';

/** What one element is made of. */
export interface Parts {
  settings: Settings;
  session: Session;
  match: Match;
  input: Input;
  focus: Focus;
  fullScreen: FullScreen;
  display: Display;
  dialogs: Dialogs;
  scores: Scores;
  preferences: Preferences;
  /** All that decides the next game, as it stands now. */
  plan: () => Plan;
  /** Has the start screen made afresh, since stored games or the element's size may be new. */
  arrive: () => void;
}

/** Makes the parts, and hands each the others that it needs. They hear changes in this order. */
export function assemble(host: LitElement): Parts {
  let arrivals = 0;

  const settings: Settings = new Settings({
    savedChoices: (pageValues) => preferences.savedFor(pageValues),
    draftChoices: () => preferences.draft,
    changed: () => match.settingsChanged(),
  });
  const session: Session = new Session({
    plan,
    findUnfinished: (next) => persistence.findUnfinished(next),
    measureCols: () => display.measureCols(),
  });

  function plan(): Plan {
    match.review();
    const { page } = settings;
    return {
      values: match.values,
      pageValues: page.values,
      fixed: GAME_SETTINGS.filter((name) => isFixed(page, name)),
      owner: preferences.ownerFor(page.values),
      hasOpponent: match.opponent !== undefined,
      opponentIsPlaying: match.opponentIsPlaying,
      arrivals,
    };
  }

  function arrive(): void {
    arrivals++;
    match.settingsChanged();
  }

  /** The player's hands or eyes are elsewhere. The bot does not mind. */
  function playerLeft(reason?: PauseReason): void {
    if (session.source === 'bot' || session.status !== 'playing') return;
    if (session.runsOn) session.releaseAll();
    else match.pause(undefined, reason);
  }

  const offScreen = (): PauseReason => (match.seat === null ? 'offScreen' : 'bothOffScreen');

  /** Only a game that nobody is playing can take another number of columns. */
  function refill(): void {
    if (settings.saved.cols !== 'auto' || match.opponentIsPlaying) return;
    if (session.source !== 'bot' || !session.inProgress) return arrive();
    if (display.measureCols() !== session.game.setup.cols) match.start(false);
  }

  new Timers(host, session);
  const pageEvents = new PageEvents(host, settings, session);
  const preferences: Preferences = new Preferences(host, () => settings.invalidate());
  const visibility = new Visibility(host, session);
  visibility.onChange(() => {
    if (visibility.isSeen) return;
    playerLeft(visibility.isConnected && !host.ownerDocument.hidden ? offScreen() : undefined);
    // A modal dialog in a hidden game would block the page.
    if (!isDisplayed(host)) fullScreen.leave();
  });
  const display: Display = new Display(host, { settings, session, visibility });
  const dialogs = new Dialogs(host, {
    settings,
    session,
    preferences,
    visibility,
    hasGamepad: (): boolean => input.hasGamepad,
  });
  const focus = new Focus(host, {
    opponent: (): HTMLElement | undefined => match.opponent,
    isPlaying: (): boolean => session.status === 'playing',
    needsFocus: (): boolean => settings.values.keyScope === 'focus',
    playerLeft: (): void => playerLeft(),
  });
  const viewport = new Viewport(host, session, {
    isShared: (): boolean => match.seat !== null,
    cutOff: (): void => playerLeft(offScreen()),
    resized: refill,
  });
  const fullScreen: FullScreen = new FullScreen(host, () => {
    // The player needs a moment to find the game in its new place.
    playerLeft();
    if (host.isConnected) focus.take();
    refill();
  });
  const match: Match = new Match(host, {
    settings,
    session,
    focus: () => focus.take(),
    reveal: () => viewport.reveal(),
    report: (problem) => pageEvents.report(problem),
  });
  const persistence: Persistence = new Persistence(host, session);
  const scores = new Scores(host, session);
  const input: Input = new Input(host, {
    settings,
    session,
    match,
    visibility,
    dialogs,
    cellSize: () => display.cellSize,
    askName: () => nameEntry.ask(),
  });
  const nameEntry: NameEntry = new NameEntry(host, { session, scores, focus, input });
  new Autoplay(host, { session, match, visibility, dialogs });

  return {
    settings,
    session,
    match,
    input,
    focus,
    fullScreen,
    display,
    dialogs,
    scores,
    preferences,
    plan,
    arrive,
  };
}
