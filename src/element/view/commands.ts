import type { Assembly } from '../assemble.js';
import { askToGiveUp } from '../screens/dialog-panels.js';
import { BUTTON_PRESS } from '../session/origin.js';
import type { Summary } from '../session/running-game.js';
import type { Commands } from './picture.js';

/** A game of a few moments is given up without a question. */
const isWorthKeeping = ({ source, pieces, lines, duration }: Summary): boolean =>
  source === 'player' && (pieces >= 5 || lines > 0 || duration >= 30_000);

/** What the view's buttons do. */
export function commandsFor(assembly: Assembly): Commands {
  const { core, input, focus, dialogs } = assembly;
  const { session } = core;
  /** The button is about to go with its screen, and the keys must go on working. */
  const fromWell = (command: () => void) => (): void => {
    focus.take();
    command();
  };

  const afterAsking = (command: () => void): void => {
    const hasMuchToLose = session.shown.hasUnfinished && isWorthKeeping(session.ownGame);
    if (hasMuchToLose) dialogs.open(askToGiveUp(fromWell(command)));
    else fromWell(command)();
  };
  return {
    start: () => afterAsking(() => core.start(BUTTON_PRESS)),
    retry: () => afterAsking(() => core.startAgain(BUTTON_PRESS)),
    resume: fromWell(() => core.party.resume(BUTTON_PRESS)),
    finish: fromWell(() => session.stop('stopped')),

    redraw: () => core.host.requestUpdate(),
    togglePause: fromWell(() => input.perform('pause', BUTTON_PRESS)),

    undo: fromWell(() => input.perform('undo', BUTTON_PRESS)),
    redo: fromWell(() => input.perform('redo', BUTTON_PRESS)),
    startIn: (mode) =>
      afterAsking(() => {
        const { keptChoices } = core;
        keptChoices?.choose('mode', mode);
        core.start(BUTTON_PRESS, { ownSetup: keptChoices ? undefined : { mode } });
      }),

    open: (panel) => dialogs.open(panel),
    toggleFullScreen: () => assembly.fullScreen.toggle(),

    confirmDialog: () => dialogs.close(true),
    closeDialog: () => dialogs.close(),
  };
}
