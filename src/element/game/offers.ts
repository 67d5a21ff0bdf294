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
  #pending: { change: Happening | undefined } | undefined;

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

  /** The change of settings that has yet to reach the screen, if there is one. */
  peek(screen: Screen): Happening | undefined {
    if (!this.#isStale) return undefined;
    return (this.#pending ??= { change: this.#changeTo(this.#surroundings.plan(), screen) }).change;
  }

  /** The same, for the one who applies it. */
  take(screen: Screen): Happening | undefined {
    const plan = this.#surroundings.plan();
    const change = this.#changeTo(plan, screen);
    this.#plan = plan;
    this.#isStale = false;
    this.#pending = undefined;
    return change;
  }

  start(seed: string, countsDown: boolean, plan = this.plan): Round {
    const botSpeed = plan.values.autoplay ? (): number => this.plan.values.botSpeed : undefined;
    return Round.start(this.#setup(plan, seed), countsDown, botSpeed);
  }

  #changeTo(plan: Plan, screen: Screen): Happening | undefined {
    const cause = causeOfChange(this.#plan, plan);
    let offer: Offer | undefined;
    return (
      cause && {
        type: 'settings',
        cause,
        opponentIsPlaying: plan.opponentIsPlaying,
        offer: () => (offer ??= this.#offer(plan, cause, screen)),
      }
    );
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
    const round = Round.preview(this.#setup(plan, newSeed()), autoplay ? 'bot' : 'player');
    return { kind: 'preview', round };
  }

  #setup({ values }: Plan, seed: string): Setup {
    return setupFrom(values, seed, () => this.#surroundings.measureCols());
  }
}
