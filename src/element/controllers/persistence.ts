import type { LitElement } from 'lit';
import type { GameState } from '../../engine/state.js';
import type { Connection } from '../../input/controls.js';
import { placeFor, SaveSlot } from '../../storage/save-slot.js';
import type { SetupValues } from '../../storage/setup-key.js';
import { retryWrites } from '../../storage/store.js';
import { contradiction } from '../game/plan.js';
import type { Plan } from '../game/plan.js';
import type { Round } from '../game/round.js';
import { unfinishedRound } from '../game/screen.js';
import type { Happening, Transition } from '../game/screen.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';

const SAVE_INTERVAL = 5000;

/** Keeps the unfinished game in storage, and finds it there again. */
export class Persistence extends Controller {
  readonly #session: Session;
  /** Where each game came from that was found in storage. */
  readonly #origins = new WeakMap<GameState, SaveSlot>();
  #unfinished: { round: Round; slot: SaveSlot | undefined } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement, session: Session) {
    super(host);
    this.#session = session;
    session.observe({
      screenChanged: (step, happening) => this.#follow(step, happening),
      settled: () => this.#keepUp(),
    });
  }

  findUnfinished(plan: Plan): GameState | undefined {
    const place = this.#placeFor(plan, plan.pageValues);
    const formerPlace = this.#placeFor(plan, plan.values);
    if (!place || !formerPlace || !this.isConnected) return undefined;
    const shown = this.#unfinished;
    if (shown?.slot?.place === place && !contradiction(shown.round.game.setup, plan)) {
      return shown.round.game;
    }
    const [slot, game] =
      SaveSlot.find(place, formerPlace, ({ setup }) => !contradiction(setup, plan)) ?? [];
    if (slot && game) this.#origins.set(game, slot);
    return game;
  }

  protected override connect(connection: Connection): void {
    const leave = (): void => {
      this.#session.catchUp();
      this.#save();
      retryWrites();
    };
    // Another tab may have given this game up, which is no reason to lose it here.
    connection.window.addEventListener('pagehide', leave, connection);
    // A phone may discard a background tab without a `pagehide`.
    connection.window.document.addEventListener('freeze', leave, connection);
    this.#unfinished?.slot?.claim(this.#unfinished.round.game);
    this.#keepUp();
  }

  /** An element that is off the page must not keep its successor from the game. */
  protected override disconnect(): void {
    this.#save();
    this.#unfinished?.slot?.release();
  }

  /** Games are filed under the page's settings, so that no choice of the player's can hide one. */
  #placeFor({ owner }: Plan, setup: SetupValues): string | undefined {
    const path = this.host.ownerDocument.location?.pathname ?? '';
    return owner === null ? undefined : placeFor(owner, path, setup);
  }

  #slotFor({ game, source }: Round): SaveSlot | undefined {
    const { plan } = this.#session;
    const place = this.#placeFor(plan, plan.pageValues);
    // A reload would be a way to pause.
    const isKept =
      source === 'player' && !plan.hasOpponent && !game.mode.queueOnly && !this.#session.runsOn;
    if (!place || !isKept) return undefined;
    const slot = this.#origins.get(game) ?? new SaveSlot(place);
    this.#origins.set(game, slot);
    return slot;
  }

  #follow({ screen, givenUp }: Transition, { type }: Happening): void {
    const round = unfinishedRound(screen);
    const old = this.#unfinished;
    if (round === old?.round) return;
    const slot = round && this.#slotFor(round);
    // A page that loads a game under other settings has not said what becomes of the old one.
    const isReplaced =
      givenUp && (type === 'load' ? old?.slot?.place === slot?.place : round?.source !== 'bot');
    if (type === 'end' || isReplaced) {
      this.#cancelTimer();
      old?.slot?.forget();
    } else {
      if (this.isConnected) this.#save();
      old?.slot?.release();
    }
    this.#unfinished = round && { round, slot };
    if (round && this.isConnected) slot?.claim(round.game);
  }

  /** Saves at once if the game is not running, and otherwise soon. */
  #keepUp(): void {
    if (!this.isConnected || !this.#unfinished?.slot || !this.#unfinished.round.touched) return;
    if (this.#session.status !== 'playing') this.#save();
    else if (this.#session.source === 'player') {
      this.#timer ??= setTimeout(() => this.#save(), SAVE_INTERVAL);
    } else if (this.#timer !== undefined) this.#save();
  }

  #save(): void {
    this.#cancelTimer();
    const { round, slot } = this.#unfinished ?? {};
    if (round && (round.touched || slot?.isOwn) && this.#session.plan.owner !== null) {
      slot?.keep(round.game);
    }
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
