import type { LitElement } from 'lit';
import type { Setup } from '../../engine/options/setup.js';
import { repeats } from '../../engine/play/held-keys.js';
import { allows } from '../../engine/play/steering.js';
import { canUndo } from '../../engine/records/undo.js';
import type { Connection, Controls, Status } from '../../input/controls.js';
import { Gamepads } from '../../input/gamepad.js';
import { MashGuard } from '../../input/guard.js';
import { Keyboard } from '../../input/keyboard.js';
import { games } from '../../input/scope.js';
import { Touch } from '../../input/touch.js';
import { restartsAnyTime } from '../../settings/key-map.js';
import type { ElementAction } from '../../settings/key-map.js';
import type { Settings } from '../../settings/settings.js';
import { isDecoration } from '../../settings/table.js';
import type { Values } from '../../settings/table.js';
import { batch } from '../game/events.js';
import { ownScreen, unfinishedRound } from '../game/screen.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';
import type { Dialogs } from './dialogs.js';
import type { Match } from './opponent.js';
import type { Visibility } from './visibility.js';

interface Parts {
  settings: Settings;
  session: Session;
  match: Match;
  visibility: Visibility;
  dialogs: Dialogs;
  cellSize: () => number;
  /** Moves focus to the name field, if the result has a score without a name. */
  askName: () => boolean;
}

/** Connects the keyboard, touch and gamepads, and routes their actions and the page's to the game. */
export class Input extends Controller implements Controls {
  readonly guard = new MashGuard();
  readonly askName: () => boolean;
  readonly #parts: Parts;
  readonly #keyboard = new Keyboard(this, () => this.host.requestUpdate());
  readonly #gamepads: Gamepads;
  readonly #touch: Touch;

  constructor(host: LitElement, parts: Parts) {
    super(host);
    this.#parts = parts;
    this.askName = parts.askName;
    this.#touch = new Touch(this, parts.cellSize);
    this.#gamepads = new Gamepads(this, {
      presenceChanged: (): void => host.requestUpdate(),
      binds: (button): boolean => parts.dialogs.bindButton(button),
      // An idle pad that falls asleep is nothing to someone who plays by other means.
      lost: (): void => {
        const usesPad = (this.guard.device ?? 'gamepad') === 'gamepad';
        if (usesPad && this.uses('left') && this.uses('pause')) {
          parts.match.pause(undefined, 'padLost');
        }
      },
    });
    games.set(host, this);
    parts.session.observe({
      screenChanged: ({ screen }, { type }) => {
        // The other player, or the game itself, may have paused it under this player's hands.
        const isUnasked = type === 'pause' && (screen.round.pauseReason ?? this.opponent);
        if (type === 'end' || isUnasked) this.guard.raise();
      },
    });
  }

  get element(): HTMLElement {
    return this.host;
  }

  get opponent(): HTMLElement | undefined {
    return this.#parts.match.opponent;
  }

  get seat(): number | null {
    return this.#parts.match.seat;
  }

  get values(): Values {
    return this.#parts.settings.valuesIn(this.#parts.session.game.setup);
  }

  get status(): Status {
    return this.#parts.session.status;
  }

  get isSeen(): boolean {
    return this.#parts.visibility.isSeen;
  }

  get hasDialog(): boolean {
    return this.#parts.dialogs.isOpen;
  }

  get hasGamepad(): boolean {
    return this.#gamepads.isPresent;
  }

  get pieceId(): unknown {
    return this.#parts.session.game.steered;
  }

  /** Whether the page lets the player begin a game just now. */
  get mayStart(): boolean {
    const { without } = this.values;
    const hasBegun = ownScreen(this.#parts.session.screen).kind !== 'preview';
    return !without.includes('start') && !(hasBegun && without.includes('restart'));
  }

  /** A player who is out waits for the other person to finish. */
  get isAtRest(): boolean {
    const { session, match } = this.#parts;
    if (isDecoration(this.values)) return false;
    return (
      session.status === 'paused' ||
      (!session.inProgress && !(match.opponentIsPerson && match.opponentIsInProgress))
    );
  }

  get canGo(): boolean {
    return this.isAtRest && (this.status === 'paused' || this.mayStart);
  }

  uses(action: ElementAction): boolean {
    const { screen, game, source, inProgress, status, runsOn } = this.#parts.session;
    if (source === 'bot' && (this.values.bare || this.values.keyScope === 'page')) return false;
    if (action === 'pause') return inProgress && !runsOn;
    if (action === 'undo') return source === 'player' && status !== 'paused' && canUndo(game);
    if (source === 'replay' && status === 'paused' && ['left', 'right'].includes(action)) {
      return true;
    }
    if (action === 'restart') {
      // Nobody means to give up a game that they cannot see.
      if (!this.mayStart || (source === 'replay' && unfinishedRound(screen))) return false;
      // Nor may one who is out, and perhaps typing a name, end the other's game.
      const { match } = this.#parts;
      if (match.seat !== null && inProgress !== match.opponentIsInProgress) return false;
      return inProgress || restartsAnyTime(game.setup.mode);
    }
    return status === 'playing' && source === 'player' && allows(game.rules, action);
  }

  perform(action: ElementAction, at?: number): boolean {
    const { session, match } = this.#parts;
    // Only a device gives the time of its input.
    const byPlayer = at !== undefined;
    if (action === 'undo') return this.#undo(byPlayer);
    if (action === 'restart') {
      if (byPlayer && session.screen.round.hasOwnSetup) this.practise(session.game.setup);
      else match.start(byPlayer);
    } else if (action === 'pause') {
      session.applySettings();
      if (!session.inProgress) return false;
      if (this.status === 'playing') match.pause(at);
      else match.resume(byPlayer);
    } else if (byPlayer && session.source === 'replay') {
      this.step(action === 'left' ? -1 : 1);
    } else {
      return session.perform(action, at);
    }
    return true;
  }

  press(action: ElementAction, at?: number): void {
    if (repeats(action) && this.#parts.session.source !== 'replay') {
      this.#parts.session.press(action, at);
    } else this.perform(action, at);
  }

  release(action: ElementAction, at?: number): void {
    if (repeats(action)) this.#parts.session.release(action, at);
  }

  /** Pauses a replay, at the turn of the next or the previous piece. */
  step(direction: 1 | -1): void {
    const { session } = this.#parts;
    batch(() => {
      session.pause();
      session.seek(session.screen.round.replayPilot?.seeker.turnBeside(direction) ?? 0);
    });
  }

  /** Starts a game from a place in a replay. */
  practise(setup: Setup): void {
    batch(() => {
      this.#parts.session.startWith(setup);
      this.#parts.match.handOver(true);
    });
  }

  go(): void {
    if (this.status === 'paused') this.#parts.match.resume(true);
    else if (this.mayStart) this.#parts.match.start(true);
  }

  protected override connect(connection: Connection): void {
    this.guard.connect(connection.window);
    this.#keyboard.connect(connection);
    this.#touch.connect(connection);
    this.#gamepads.connect(connection);
  }

  #undo(byPlayer: boolean): boolean {
    const { session, match } = this.#parts;
    const wasOver = session.status === 'over';
    return batch(() => {
      const hasUndone = session.undo();
      if (hasUndone && wasOver) match.handOver(byPlayer);
      return hasUndone;
    });
  }
}
