import { isOpen } from '../settings/choices.js';
import { SOLO_MODES } from '../settings/table.js';
import type { Commands, ModeOffer, Model } from '../view/model.js';
import { Texts } from '../view/texts.js';
import { topTenFor } from './controllers/scores.js';
import { unfinishedRound } from './game/screen.js';
import type { Screen } from './game/screen.js';
import type { Parts } from './parts.js';

/** The replay of the result on screen, or the one being watched. */
export const replayOf = (screen: Screen): string | null =>
  'replay' in screen ? screen.replay : null;

function choosesMode({ settings, input }: Parts): boolean {
  const { page } = settings;
  return input.mayStart && isOpen(page, 'mode') && !page.values.without.includes('options');
}

function modeOffers(parts: Parts): ModeOffer[] {
  const { plan } = parts.session;
  return (choosesMode(parts) ? SOLO_MODES : []).map((mode) => {
    const topTen = topTenFor(plan, { ...plan.values, mode, goal: null, timeLimit: null });
    return { mode, byTime: topTen?.byTime ?? false, best: topTen?.read().at(0) };
  });
}

/** Not where it would give up a game under the replay. */
function canPractise(parts: Parts): boolean {
  const { session, input, match } = parts;
  const isPractice = input.mayStart && session.plan.values.mode === 'practice' && !match.opponent;
  return (
    (isPractice || choosesMode(parts)) && !unfinishedRound(session.screen) && !session.game.reason
  );
}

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
    replay: replayPilot && {
      length: replayPilot.seeker.length,
      speed: replayPilot.speed,
      isCopied: replayPilot.isCopied,
      canPractise: canPractise(parts),
    },
    modes: status === 'playing' || source !== 'player' ? [] : modeOffers(parts),
    hasReplay: replayOf(screen) !== null,
    canStart: input.isAtRest && input.mayStart,
    isAtRest: input.isAtRest,
    canPause: !session.runsOn,
    ranking: scores.ranking,
    dialog: dialogs.model,
    commands,
  };
}
