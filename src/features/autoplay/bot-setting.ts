import { Controller } from '../../element/controller.js';
import type { BotFunction } from '../contract.js';
import type { BotHost } from './driver.js';

/** Gives a self-playing game the page's `bot`, until that fails. */
export class BotSetting extends Controller implements BotHost {
  #failed: BotFunction | undefined;
  #known: BotFunction | null = null;

  speed(): number {
    return this.session.nextGame.values.botSpeed;
  }

  bot(): BotFunction | null {
    const { bot } = this.session.nextGame.values;
    return bot === this.#failed ? null : bot;
  }

  wake(): void {
    if (this.session.source === 'bot') this.session.catchUp();
  }

  failed(bot: BotFunction, error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    this.#failed = bot;
    // It is never asked again, so one from `connectBot` can be let go.
    (bot as { quit?: () => void }).quit?.();
    this.core.messenger.report({
      setting: 'bot',
      value: bot,
      message: `bot gave no move, so the built-in bot plays. ${cause}`,
    });
  }

  /** The game may be waiting for a bot that the page has just replaced. */
  updated(): void {
    if (this.bot() === this.#known) return;
    this.#known = this.bot();
    this.wake();
  }
}
