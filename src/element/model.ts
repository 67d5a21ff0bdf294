import type { Commands, Model } from '../view/model.js';
import { Texts } from '../view/texts.js';
import { ownScreen } from './game/screen.js';
import type { Screen } from './game/screen.js';
import type { Parts } from './parts.js';

/** The replay of the result on screen, or the one being watched. */
export const replayOf = (screen: Screen): string | null =>
  'replay' in screen ? screen.replay : null;

/** The plain values that the view draws. */
export function modelOf(host: HTMLElement, parts: Parts, commands: Commands): Model {
  const { settings, session, input, dialogs, scores, match, fullScreen } = parts;
  const { screen, status } = session;
  const { game, source, beat, replayPilot, pauseReason } = screen.round;
  const values = settings.valuesIn(game.setup);
  return {
    game,
    status,
    source,
    values,
    texts: new Texts(values.strings, host),
    beat,
    pauseReason,
    // Of two people's games, only one could fill the screen.
    fullScreen:
      (match.seat === null && !match.opponentIsPerson && !values.without.includes('fullscreen')) ||
      fullScreen.isOn
        ? fullScreen.isOn
        : undefined,
    hasOwnTheme: values.theme !== settings.page.values.theme,
    opponentKeys: match.opponentKeys,
    replaySpeed: replayPilot?.speed ?? 1,
    hasReplay: replayOf(screen) !== null,
    coversGame: screen.kind === 'replay' && ownScreen(screen).kind !== 'preview',
    canStart: input.isAtRest && input.mayStart,
    isAtRest: input.isAtRest,
    canPause: !session.runsOn,
    ranking: scores.ranking,
    dialog: dialogs.model,
    commands,
  };
}
