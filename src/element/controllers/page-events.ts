import type { LitElement } from 'lit';
import type { Problem } from '../../engine/options/resolve.js';
import type { Connection } from '../../input/controls.js';
import type { Settings } from '../../settings/settings.js';
import { misspeltAttributes } from '../accessors.js';
import { afterBatch } from '../game/events.js';
import type { SessionChange } from '../game/events.js';
import type { Round } from '../game/round.js';
import type { Session } from '../game/session.js';
import { Controller } from './controller.js';

/** Whether scripts of the page are still to run, and so may have yet to add their listeners. */
function isLoading({ document, performance }: Window): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'loading';
  const [page] = (performance.getEntriesByType?.('navigation') ??
    []) as PerformanceNavigationTiming[];
  return page?.domContentLoadedEventStart === 0;
}

/** Tells the page what happens: by DOM events, and by the element's state in CSS. */
export class PageEvents extends Controller {
  readonly #settings: Settings;
  readonly #session: Session;
  readonly #states: Set<string> | undefined;
  #isPageLoading = false;
  /** What happened without the page's doing, before its scripts could listen. */
  readonly #waiting: Event[] = [];
  #reported = new Set<string>();

  constructor(host: LitElement, settings: Settings, session: Session) {
    super(host);
    this.#settings = settings;
    this.#session = session;
    // eslint-disable-next-line own/browser-floor -- It may be undefined.
    this.#states = host.attachInternals?.().states;
    session.observe({ heard: (change, round) => this.#hear(change, round) });
  }

  report(problem: Problem): void {
    console.warn(`<tetris-game> ${problem.message}`);
    this.#fire('config-error', problem, this.#isPageLoading);
  }

  /** Reports the problems that have arisen in the settings since the last update. */
  hostUpdated(): void {
    if (!this.isConnected || this.#isPageLoading) return;
    const problems = [...this.#settings.page.problems, ...misspeltAttributes(this.host)];
    const known = this.#reported;
    this.#reported = new Set(problems.map(({ message }) => message));
    for (const problem of problems) if (!known.has(problem.message)) this.report(problem);
  }

  protected override connect({ window, signal }: Connection): void {
    this.#showStatus();
    this.#isPageLoading = isLoading(window);
    const onLoaded = (): void => {
      this.#isPageLoading = false;
      this.#flush();
      this.host.requestUpdate();
    };
    if (!this.#isPageLoading) return this.#flush();
    // A task later, so that listeners which the page adds at this same event hear it too.
    window.addEventListener('DOMContentLoaded', () => window.setTimeout(onLoaded), { signal });
  }

  #hear(change: SessionChange, round: Round): void {
    const { source, game } = round;
    if (change.type === 'status-change') this.#showStatus();
    if (change.type === 'action' || (change.type === 'game-over' && source === 'replay')) return;
    const { kind } = this.#session.screen;
    const canWait = this.#isPageLoading && (kind === 'preview' || kind === 'restored');
    this.#fire(change.type, { ...change.detail, source }, canWait);
    if (change.type === 'game-start' && round.isBlockedFromStart) {
      this.report({
        setting: 'board',
        value: game.setup.board,
        message: 'board leaves no room for the first piece. Keep the middle of its top rows empty.',
      });
    }
  }

  #fire(type: string, detail: object, canWait: boolean): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (!canWait) this.#flush();
  }

  #flush(): void {
    for (const event of this.#waiting.splice(0)) afterBatch(() => this.host.dispatchEvent(event));
  }

  #showStatus(): void {
    this.#states?.clear();
    try {
      this.#states?.add(this.#session.status);
    } catch {
      // Chrome before 125 takes only names that start with two dashes.
    }
  }
}
