import { nothing } from 'lit';
import type { Assembly } from '../assemble.js';
import { isOpen } from '../settings/page.js';
import type { Commands, Picture } from './picture.js';

function isModeOpen({ core, input }: Assembly): boolean {
  const { page } = core.settings;
  return input.mayStart && isOpen(page, 'mode') && !page.values.without.includes('options');
}

/** The plain values that the view draws. */
export function pictureOf(assembly: Assembly, commands: Commands): Picture {
  const { core, input, focus, fullScreen, dialogs } = assembly;
  const { session, values, company, records } = core;
  const { status, source, pauseReason, ownSetup } = session.shown;
  const { game, beat, playback } = session.picture;
  // One board in full screen would hide the other.
  const offersFullScreen = company.games.length === 0 && !values.without.includes('fullscreen');

  // A replay may be of another mode or well.
  const best = source === 'replay' ? undefined : records?.best;
  const picture: Picture = {
    game,
    beat,
    playback,
    status,
    source,
    pauseReason,
    values,
    texts: core.texts,
    fullScreen: offersFullScreen || fullScreen.isOn ? fullScreen.isOn : undefined,
    isModeOpen: isModeOpen(assembly),
    choosesMode: core.choices !== undefined && isModeOpen(assembly),
    // The page's result would speak of a watched game as if it were the player's.
    hasPagesScreen:
      source !== 'replay' &&
      [...core.host.children].some(({ slot }) => slot === `${status}-screen`),
    isDisabled: core.isDisabled,
    hasOwnSetup: ownSetup !== undefined,
    isSelfPlaying: session.isSelfPlaying,
    isDecoration: session.isDecoration,
    isDeaf: focus.isDeaf && input.lastDevice !== 'touch',
    hasRestartKey: input.hasRestartKey,
    canStart: input.isAtRest && input.mayStart,
    isAtRest: input.isAtRest,
    canUndo: input.uses('undo'),
    canPause: !session.runsOn,
    best,

    isFirstGame: input.isFirstGame && best === undefined,
    usesKeyboard: input.usesKeyboard,
    isSpoken: core.narrator !== undefined,
    isOtherSpoken: company.isSpoken,
    braille: core.narrator?.braille,
    notes: (about) => core.contributions.flatMap((feature) => feature[about]?.(picture) ?? []),
    dialog: dialogs.panel,
    commands,
    extras: (place) => {
      // Each feature keeps its index, or Lit would make its nodes anew when one before it comes or goes.
      const drawn = core.contributions.map(({ draws }) => draws?.[place]?.(picture) ?? nothing);
      return drawn.flat().some((each) => each !== nothing) ? drawn : [];
    },
  };
  return picture;
}
