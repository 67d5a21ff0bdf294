import { choosing } from '../settings/choices.js';
import { isDecoration } from '../settings/table.js';
import type { Commands } from '../view/model.js';
import { batch } from './game/events.js';
import { practiceFrom } from './game/practice.js';
import { Round } from './game/round.js';
import { replayOf } from './model.js';
import type { Parts } from './parts.js';

/** Throws if the replay is bad, before anything has changed. */
export function watch({ match, session, focus }: Parts, replay: string): void {
  const round = Round.replay(replay);
  batch(() => {
    match.pause();
    session.watch(round, replay);
    if (session.status === 'playing') focus.take();
  });
}

/** What the view's buttons do. */
export function commandsFor(parts: Parts, redraw: () => void): Commands {
  const { settings, session, match, input, focus, display, dialogs, scores, preferences } = parts;
  /** The button is about to go with its screen, and the keys must go on working. */
  const fromWell = (command: () => void) => (): void => {
    focus.take();
    command();
  };
  return {
    start: fromWell(() => match.start(true)),
    resume: fromWell(() => match.resume(true)),
    togglePause: fromWell(() => input.perform('pause')),
    back: fromWell(() => session.back()),
    watch: () => watch(parts, replayOf(session.screen) ?? ''),
    undo: fromWell(() => input.perform('undo', Infinity)),
    playMode: (mode): void => {
      focus.take();
      preferences.save(
        settings.page.values,
        choosing(settings.page, 'mode', () => mode),
      );
      match.start(true);
    },
    seek: (ms): void => {
      // Played to its end, the replay would close under the finger.
      if (ms >= (session.screen.round.replayPilot?.seeker.length ?? 0)) session.pause();
      session.seek(ms);
    },
    step: (direction) => input.step(direction),
    toggleReplay: (): void => {
      if (session.status === 'playing') return session.pause();
      if (session.screen.round.replayPilot?.done) session.seek(0);
      session.resume();
    },
    copyReplay: (label): void => {
      const { replayPilot } = session.screen.round;
      const markCopied = (): void => {
        if (replayPilot) replayPilot.isCopied = true;
        redraw();
      };
      const replay = replayOf(session.screen) ?? '';
      // An insecure page, or a frame without the permission, has no clipboard.
      (navigator.clipboard?.writeText(replay) ?? Promise.reject(new Error())).then(markCopied, () =>
        prompt(label, replay),
      );
    },
    practise: () => input.practise(practiceFrom(session.game)),
    changeReplaySpeed: () => session.changeReplaySpeed(),
    toggleMute: (): void => {
      const { page, values } = settings;
      preferences.save(
        page.values,
        choosing(page, 'muted', () => !values.muted),
      );
      if (session.status === 'playing') focus.take();
    },
    rename: (name) => scores.rename(name),
    open: (panel) =>
      batch(() => {
        // Decoration has no screen to be resumed from.
        if (!isDecoration(settings.values)) match.pause();
        scores.refresh();
        dialogs.open(panel, panel === 'options' && display.isResizable);
      }),
    choose: (name, pick) => dialogs.choose(name, pick),
    awaitButton: (action) => dialogs.awaitButton(action),
    toggleFullScreen: () => parts.fullScreen.toggle(),
    resetOptions: () => dialogs.reset(),
    confirmDialog: () => dialogs.confirm(),
    closeDialog: () => dialogs.close(),
  };
}
