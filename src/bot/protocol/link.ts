import { quote } from '../../engine/options/parsers.js';
import type { FromBot, ProtocolMove, RulesMessage, ToBot } from './messages.js';

/** A `Worker` or a `MessagePort`. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
  start?(): void;
}

/** Milliseconds. A bot's `info` may have come before anyone listened, so after the first wait it is asked anyway. */
const WAIT_FOR_INFO = 1000;
const WAIT_FOR_LOADING = 60_000;
const WAIT_FOR_ANSWER = 5000;

type Answer = Exclude<FromBot, { type: 'info' }>;

/** Questions to a bot, each with its answer or an error. */
export class Link {
  readonly #port: Port;
  /** Those who wait for an answer, oldest first. One that has given up still takes its late answer. */
  readonly #waiting: Record<'ready' | 'suggestion', ((answer: Answer) => void)[]> = {
    ready: [],
    suggestion: [],
  };
  #onInfo: (() => void) | undefined;
  #hasInfo = false;
  /** The rules that it has accepted, as JSON. */
  #agreed: string | undefined;
  #hasFailed = false;
  #hasQuit = false;

  constructor(port: Port) {
    if (typeof port?.postMessage !== 'function' || typeof port.addEventListener !== 'function') {
      throw new TypeError('Give connectBot a Worker or a MessagePort.');
    }
    this.#port = port;
    port.addEventListener('message', (event) =>
      this.#hear((event as { data: FromBot | null }).data),
    );
    port.addEventListener('error', () => {
      this.#hasFailed = !this.#hasInfo;
      this.#hear({ type: 'error', reason: 'its script failed' });
    });
    port.start?.();
  }

  send(message: ToBot): void {
    if (!this.#hasQuit) this.#port.postMessage(message);
  }

  quit(): void {
    this.send({ type: 'quit' });
    this.#hasQuit = true;
    this.#hear({ type: 'error', reason: 'it was told to quit' });
  }

  async agreeOn(rules: RulesMessage): Promise<void> {
    if (JSON.stringify(rules) === this.#agreed) return;
    if (!this.#hasInfo) {
      await new Promise<void>((resolve) => setTimeout((this.#onInfo = resolve), WAIT_FOR_INFO));
    }
    // A bot that was still loading may have missed the question.
    this.#onInfo = (): void => this.send(rules);
    await this.#ask(rules, 'ready', this.#hasInfo ? WAIT_FOR_ANSWER : WAIT_FOR_LOADING).finally(
      () => (this.#onInfo = undefined),
    );
    this.#agreed = JSON.stringify(rules);
    // A bot answers in order, so a suggestion that has not come before `ready` never will.
    this.#waiting.suggestion.length = 0;
  }

  async suggestion(): Promise<ProtocolMove[]> {
    const answer = await this.#ask({ type: 'suggest' }, 'suggestion').catch((error: unknown) => {
      this.#agreed = undefined;
      throw error;
    });
    return 'moves' in answer && Array.isArray(answer.moves) ? answer.moves : [];
  }

  #ask(
    message: ToBot,
    wanted: 'ready' | 'suggestion',
    patience = WAIT_FOR_ANSWER,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#hasQuit) throw new Error('The bot was told to quit.');
      if (this.#hasFailed) throw new Error('The bot cannot play: "its script failed".');
      const silence = `The bot did not answer "${message.type}" in ${patience / 1000} seconds.`;
      const timer = setTimeout(() => reject(new Error(silence)), patience);
      this.#waiting[wanted].push((answer) => {
        clearTimeout(timer);
        if (answer.type !== 'error') resolve(answer);
        else reject(new Error(`The bot cannot play: ${quote(answer.reason)}.`));
      });
      this.send(message);
    });
  }

  #hear(message: FromBot | null): void {
    const { ready, suggestion } = this.#waiting;
    if (message?.type === 'info') {
      this.#hasInfo = true;
      this.#onInfo?.();
    } else if (message?.type === 'suggestion') {
      suggestion.shift()?.(message);
    } else if (message?.type === 'ready' || message?.type === 'error') {
      const told = message.type === 'ready' ? [ready] : [ready, suggestion];
      for (const tell of told.flatMap((list) => list.splice(0))) tell(message);
    }
  }
}
