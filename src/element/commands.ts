import { Playback, readReplay } from '../engine/records/playback.js';
import { choosing } from '../settings/choices.js';
import { isDecoration } from '../settings/table.js';
import type { Commands } from '../view/model.js';
import { batch } from './game/events.js';
import { replayOf } from './model.js';
import type { Parts } from './parts.js';

/** Throws if the replay is bad, before anything has changed. */
export function watch({ match, session, focus }: Parts, replay: string): void {
  const playback = new Playback(readReplay(replay));
  batch(() => {
    match.pause();
    session.watch(playback, replay);
    if (session.status === 'playing') focus.take();
  });
}

/** What the view's buttons do. */
export function commandsFor(parts: Parts): Commands {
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
