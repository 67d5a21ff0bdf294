import type { Move } from '../../engine/actions.js';
import { isPattern } from '../../engine/options/queue.js';
import { repeats } from '../../engine/play/held-keys.js';
import { batch } from '../../kit/tag/batch.js';
import type { Connection } from '../../kit/tag/connection.js';
import type { KeyPress } from '../../kit/texts/keys.js';
import type { Well } from '../board/well.js';
import { Controller } from '../controller.js';
import type { Core } from '../core.js';
import type { Visibility } from '../page/visibility.js';
import type { Dialogs } from '../screens/dialogs.js';
import type { Company } from '../session/company.js';
import type { Status } from '../session/events.js';
import { canActInitially } from '../session/initial-actions.js';
import type { InputOrigin } from '../session/origin.js';
import { canGo, isAtRest, isWatching, mayStart, mayUse } from '../session/permissions.js';
import type { Situation } from '../session/permissions.js';
import { isQuestion } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import type { Values } from '../settings/table.js';
import type { Controls } from './controls.js';
import { Cooldown } from './cooldown.js';
import { Keyboard } from './keyboard.js';
import { games } from './scope.js';
import { Touch } from './touch.js';

interface Needs {
  visibility: Visibility;
  dialogs: Dialogs;
  well: Well;
}

/** Whether the game needs to know for how long an action's key is down. */
const isHeldDown = (action: ElementAction): action is Move =>
  repeats(action) || canActInitially(action);

/** Connects the keyboard, touch and gamepads, and routes their actions and the page's to the game. */
export class Input extends Controller implements Controls {
  readonly element = this.host;
  readonly cooldown = new Cooldown();

  readonly #needs: Needs;
  readonly #keyboard = new Keyboard(this, () => this.host.requestUpdate());
  readonly #touch = new Touch(this, () => this.#needs.well.cellSize);

  #gamesBegun = 0;
  #lastDevice: InputOrigin['from'] | undefined;

  constructor(core: Core, needs: Needs) {
    super(core);
    this.#needs = needs;

    games.set(this.host, this);
    this.session.observe({
      screenChanged: ({ cause }) => {
        if (cause === 'start') this.#gamesBegun++;
        // The other player, or the game itself, may have paused it under this player's hands.
        const isUnasked =
          cause === 'pause' && (this.session.shown.pauseReason ?? this.company.games.length > 0);
        if (cause === 'end' || isUnasked) this.cooldown.begin();
      },
    });
  }

  get company(): Company {
    return this.core.company;
  }

  get values(): Values {
    return this.core.values;
  }

  get status(): Status {
    return this.session.status;
  }

  get isSelfPlaying(): boolean {
    return this.session.isSelfPlaying;
  }

  get waitsForPlayer(): boolean {
    return this.session.waitsForPlayer;
  }

  get isSeen(): boolean {
    return this.#needs.visibility.isSeen;
  }

  get hasDialog(): boolean {
    return this.#needs.dialogs.panel !== undefined;
  }

  get pieceNumber(): number | null {
    return this.session.pieceNumber;
  }

  get isFirstGame(): boolean {
    return this.#gamesBegun === 1;
  }

  /** False on a touch screen, until a key has been pressed. */
  get usesKeyboard(): boolean {
    return this.#keyboard.isPresent;
  }

  /** What the player last steered with. */
  get lastDevice(): InputOrigin['from'] | undefined {
    return this.#lastDevice;
  }

  get mayStart(): boolean {
    return mayStart(this.#situation);
  }

  get isAtRest(): boolean {
    return isAtRest(this.#situation);
  }

  /** Whether a key would do what Play again does. */
  get hasRestartKey(): boolean {
    return this.values.keyMap.restart.length > 0 && this.uses('restart') && !this.#seedToRetry;
  }

  get canGo(): boolean {
    return canGo(this.#situation);
  }

  uses(action: ElementAction): boolean {
    return mayUse(this.#situation, action);
  }

  perform(action: ElementAction, origin: InputOrigin): boolean {
    const { session } = this;
    const byPlayer = origin.from !== 'page';
    if (this.#isTaken(action, origin)) return true;
    if (isQuestion(action)) return false;
    if (action === 'undo') return this.#undo(origin);
    if (action === 'redo') return session.redo();
    if (action === 'restart') {
      this.core.startAgain(origin, this.#seedToRetry);
    } else if (action === 'pause') {
      session.applySettings();
      if (!session.shown.inProgress) return false;
      if (this.status === 'playing') this.core.party.pause(origin);
      else this.core.party.resume(origin);
    } else if (byPlayer && session.source === 'replay') {
      session.step(action === 'left' ? -1 : 1);
    } else {
      return session.perform(action, origin);
    }
    return true;
  }

  press(action: ElementAction, origin: InputOrigin): void {
    if (!isHeldDown(action) || this.session.source === 'replay') this.perform(action, origin);
    else if (!this.#isTaken(action, origin)) this.session.press(action, origin);
  }

  release(action: ElementAction, origin: InputOrigin): void {
    if (isHeldDown(action)) this.session.release(action, origin);
  }

  go(origin: InputOrigin): void {
    if (isWatching(this.#situation)) this.session.toggleReplay();
    else if (this.status === 'paused') this.core.party.resume(origin);
    else if (this.mayStart) this.core.startAgain(origin);
  }

  offerKey(press: KeyPress): boolean {
    return this.core.contributions.some((feature) => feature.takesKey?.(press));
  }

  connect(connection: Connection): void {
    this.cooldown.connect(connection.window);
    this.#keyboard.connect(connection);
    this.#touch.connect(connection);
  }

  get #situation(): Situation {
    const { session, company, values } = this.core;
    const { shown, isDecoration } = session;
    const hearsPage = values.keyScope === 'page';
    return {
      shown,
      company,
      isDecoration,
      isDisabled: this.core.isDisabled,
      isSpoken: this.core.narrator !== undefined,
      hearsPage,
      without: values.without,
      allows: (action) => session.allows(action),
    };
  }

  /** A new game draws afresh from a pattern, and a restart tries the same pieces again. */
  get #seedToRetry(): string | undefined {
    const { shown, ownGame, ownValues } = this.session;
    return shown.hasBegun && isPattern(ownValues.queue) ? ownGame.setup.seed : undefined;
  }

  /** Notes the device, and offers the action to whatever tells of the game in words. */
  #isTaken(action: ElementAction, origin: InputOrigin): boolean {
    const { from } = origin;
    if (from !== 'page' && from !== 'button') this.#lastDevice = from;
    return this.core.narrator?.takes(action, origin) ?? false;
  }

  #undo(origin: InputOrigin): boolean {
    const wasOver = this.status === 'over';
    return batch(() => {
      const hasUndone = this.session.undo();
      if (hasUndone && wasOver) this.core.party.handOver(origin);
      return hasUndone;
    });
  }
}
