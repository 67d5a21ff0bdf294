import type { LitElement } from 'lit';
import { GAME_SETTINGS } from '../engine/options/setup.js';
import { isFixed } from '../settings/choices.js';
import { Settings } from '../settings/settings.js';
import { Autoplay } from './controllers/autoplay.js';
import { Dialogs } from './controllers/dialogs.js';
import { Display } from './controllers/display.js';
import { Focus } from './controllers/focus.js';
import { Input } from './controllers/input.js';
import { NameEntry } from './controllers/name-entry.js';
import { Match } from './controllers/opponent.js';
import { PageEvents } from './controllers/page-events.js';
import { Persistence } from './controllers/persistence.js';
import { Preferences } from './controllers/preferences.js';
import { Scores } from './controllers/scores.js';
import { Timers } from './controllers/timers.js';
import { Visibility } from './controllers/visibility.js';
import type { Plan } from './game/plan.js';
import { Session } from './game/session.js';

/** What one element is made of. */
export interface Parts {
  settings: Settings;
  session: Session;
  match: Match;
  input: Input;
  focus: Focus;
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
  function playerLeft(): void {
    if (session.source !== 'bot' && session.status === 'playing') match.pause();
  }

  new Timers(host, session);
  const pageEvents = new PageEvents(host, settings, session);
  const preferences: Preferences = new Preferences(host, () => settings.invalidate());
  const visibility = new Visibility(host, session);
  visibility.onChange(() => visibility.isSeen || playerLeft());
  const display: Display = new Display(host, { settings, session, visibility });
  const dialogs = new Dialogs(host, { settings, session, preferences, visibility });
  const focus = new Focus(host, {
    opponent: () => match.opponent,
    isPlaying: () => session.status === 'playing',
    needsFocus: () => settings.values.keyScope === 'focus',
    playerLeft,
  });
  const match: Match = new Match(host, {
    settings,
    session,
    focus: () => focus.take(),
    report: (problem) => pageEvents.report(problem),
  });
  const persistence: Persistence = new Persistence(host, session);
  const scores = new Scores(host, session);
  const input: Input = new Input(host, {
    settings,
    session,
    match,
    visibility,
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
    display,
    dialogs,
    scores,
    preferences,
    plan,
    arrive,
  };
}
