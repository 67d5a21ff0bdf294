import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { setupKey } from '../../element/session/setup-key.js';
import type { SetupValues } from '../../element/session/setup-key.js';
import { MODES } from '../../engine/modes/index.js';
import { settingOf } from '../../engine/options/setup.js';
import { solvedPuzzles } from './history.js';
import type { Scores } from './scores.js';

function keyOf(owner: string | null, setup: SetupValues | undefined): string | undefined {
  return owner !== null && setup && MODES[setup.mode].queueOnly
    ? solvedPuzzles.key(owner, setupKey(setup))
    : undefined;
}

/** Remembers which puzzles a person has solved. */
export class Solved extends Controller<Seam> {
  constructor(core: Seam, scores: Scores) {
    super(core);
    this.session.observe({
      screenChanged: ({ cause }) => {
        if (cause !== 'end') return;
        const key = keyOf(this.session.nextGame.owner, scores.setup);
        const { reason, isTouched, setup } = this.session.ownGame;
        if (key && isTouched && reason === 'goal' && settingOf(setup, 'goal')) {
          solvedPuzzles.write(key, true);
        }
      },
    });
  }

  /** Of the puzzle that the latest settings lead to, or of one that `start({setup})` has put on screen. */
  get key(): string | undefined {
    const { owner, values } = this.core.nextGame(this.session.shown.ownSetup);
    return keyOf(owner, values);
  }

  get isSolved(): boolean {
    const { key } = this;
    return key !== undefined && solvedPuzzles.read(key) === true;
  }

  forget(): void {
    const { key } = this;
    if (key) solvedPuzzles.remove(key);
  }
}
