import { botOf, LEVELS } from '../../bot/levels/index.js';
import type { TetrisGame } from '../../element/index.js';

type Loan = 'opponent' | 'level' | 'button' | 'label';

/** One board's place in a match. It lends the board what its page has not given, and takes that back. */
export class Seat {
  readonly board: TetrisGame;
  /** Whether the match's level has any say in how this board plays. */
  followsLevel = false;
  /** For each loan, the way to take it back. */
  readonly #loans = new Map<Loan, () => void>();
  readonly #message: HTMLElement;
  readonly #bots = LEVELS.map((level) => botOf(level, () => this.#whenPlaying()));

  constructor(board: TetrisGame) {
    this.board = board;
    this.#message = Object.assign(board.ownerDocument.createElement('div'), { slot: 'over' });
    this.#message.className = 'tetris-match-verdict';
  }

  face(other: Seat): void {
    this.#lend('opponent', { opponent: other.board });
  }

  /** Gives the well its player's name, so that a screen reader can tell the two apart. */
  name(player: string): void {
    this.#lend('label', { label: `${player}: ${this.board.strings.gameLabel}` });
  }

  /** Who plays here, as values to compare. */
  get player(): unknown[] {
    const { autoplay, bot, botSpeed } = this.board;
    return autoplay ? [bot, botSpeed] : [];
  }

  /** Gives the Play again button another text, unless the page has given it one. */
  labelButton(playAgain: string | undefined): void {
    this.#loans.get('button')?.();
    if (!playAgain) return;
    const { board } = this;
    const own = board.strings;
    this.#lend('button', { strings: null }, true);
    const isUsual = board.strings.playAgain === own.playAgain;
    this.#lend('button', isUsual ? { strings: { ...own, playAgain } } : {}, true);
  }

  offerLevel(level: number, isAgainstPerson: boolean): void {
    const { board } = this;
    const bot = this.#bots[level - 1];
    // The page may have given the level's own speed by chance, so it takes two tries to know.
    const takesSpeed = [1, 2].every((botSpeed) => {
      this.#lend('level', { botSpeed });
      return board.botSpeed === botSpeed;
    });
    this.#lend('level', board.autoplay ? { bot, botSpeed: LEVELS[level - 1].speed } : {});
    this.followsLevel = board.autoplay && (board.bot === bot || takesSpeed);
    board.toggleAttribute('data-match-bot', board.autoplay && isAgainstPerson);
  }

  /** Puts a verdict in place of the board's result, unless the page has its own message there. */
  say(lines: string[]): void {
    const message = this.#message;
    const others = [...this.board.children].filter((child) => child !== message);
    if (lines.length === 0 || others.some(({ slot }) => slot === 'over')) return message.remove();
    if (message.isConnected && message.textContent === lines.join('')) return;
    // The second line is the tally, which is in the order of the boards in every language.
    const paragraph = (textContent: string, index: number): Element =>
      Object.assign(message.ownerDocument.createElement('div'), {
        textContent,
        dir: index > 0 ? 'ltr' : 'auto',
      });
    message.replaceChildren(...lines.map(paragraph));
    this.board.append(message);
  }

  leave(): void {
    for (const takeBack of this.#loans.values()) takeBack();
    this.board.removeAttribute('data-match-bot');
    this.#message.remove();
  }

  /** A thought waits while its board is paused, as it is when hidden or removed. */
  async #whenPlaying(): Promise<void> {
    const { board } = this;
    while (board.status === 'paused') {
      await new Promise((resolve) =>
        board.addEventListener('status-change', resolve, { once: true }),
      );
    }
  }

  #lend(name: Loan, settings: Parameters<TetrisGame['lend']>[0], force = false): void {
    this.#loans.get(name)?.();
    this.#loans.set(name, this.board.lend(settings, { force }));
  }
}
