import type { Setup } from '../../engine/options/setup.js';
import { newSeed } from '../../engine/random.js';
import type { GameState } from '../../engine/state.js';
import { causeOfChange, setupFrom } from './plan.js';
import type { Plan } from './plan.js';
import { Round } from './round.js';
import { ownScreen, statusOf } from './screen.js';
import type { Cause, Happening, Offer, Screen } from './screen.js';

/** What the element tells its game. Asking changes nothing. */
export interface Surroundings {
  plan(): Plan;
  /** A stored game that suits the plan. */
  findUnfinished(plan: Plan): GameState | undefined;
  /** The columns that would fill the element. */
  measureCols(): number;
}

/** Makes the games that the settings describe, and keeps track of changes to the settings. */
export class Offers {
  readonly #surroundings: Surroundings;
  /** The plan that the screen follows. */
  #plan: Plan | undefined;
  #isStale = true;
  /** Kept, so that reading several properties in a row makes one game and not several. */
  #pending: Happening[] | undefined;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  get plan(): Plan {
    return this.#plan ?? this.#surroundings.plan();
  }

  get isStale(): boolean {
    return this.#isStale;
  }

  invalidate(): void {
    this.#isStale = true;
    this.#pending = undefined;
  }

  /** The changes of settings that have yet to reach the screen. */
  peek(screen: Screen): Happening[] {
    if (!this.#isStale) return [];
    return (this.#pending ??= this.#changesTo(this.#surroundings.plan(), screen));
  }

  /** The same, for the one who applies them. */
  take(screen: Screen): Happening[] {
    const plan = this.#surroundings.plan();
    const changes = this.#changesTo(plan, screen);
    this.#plan = plan;
    this.#isStale = false;
    this.#pending = undefined;
    return changes;
  }

  start(seed: string, countsDown: boolean, plan = this.plan): Round {
    const botSpeed = plan.values.autoplay ? (): number => this.plan.values.botSpeed : undefined;
    return Round.start(this.#setup(plan, seed), countsDown, botSpeed);
  }

  #changesTo(plan: Plan, screen: Screen): Happening[] {
    const changes: Happening[] = [];
    const cause = causeOfChange(this.#plan, plan);
    const { opponentIsPlaying, values } = plan;
    const { replay } = values;
    const oldReplay = this.#plan?.values.replay ?? null;
    let offer: Offer | undefined;
    if (cause) {
      const makeOffer = (): Offer => (offer ??= this.#offer(plan, cause, screen));
      changes.push({ type: 'settings', cause, opponentIsPlaying, offer: makeOffer });
    }
    if (replay === oldReplay) return changes;
    if (replay) {
      changes.push({ type: 'watch', round: Round.replay(replay), replay, status: 'paused' });
    } else if (screen.kind === 'replay' && screen.replay === oldReplay) {
      changes.push({ type: 'back' });
    }
    return changes;
  }

  #offer(plan: Plan, cause: Cause, screen: Screen): Offer {
    const { autoplay } = plan.values;
    const isAlone = !plan.hasOpponent;
    if (autoplay && isAlone && screen.round.source === 'bot' && statusOf(screen) === 'playing') {
      const round = this.start(screen.round.game.setup.seed, false, plan);
      return { kind: 'live', round, status: 'playing' };
    }
    // A player who has just chosen the next game wants to see that one.
    const isStored = isAlone && !autoplay && !plan.values.without.includes('pause');
    const restores = isStored && plan.arrivals > 0 && cause !== 'player';
    const saved = restores && this.#surroundings.findUnfinished(plan);
    const shown = ownScreen(screen);
    if (shown.kind === 'restored' && saved === shown.round.game) return shown;
    if (saved) return { kind: 'restored', round: new Round(saved, 'player') };
    const source = autoplay ? 'bot' : 'player';
    return { kind: 'preview', round: Round.preview(this.#setup(plan, newSeed()), source) };
  }

  #setup({ values }: Plan, seed: string): Setup {
    return setupFrom(values, seed, () => this.#surroundings.measureCols());
  }
}
