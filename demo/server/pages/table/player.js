import { keepRound, keptRound } from './kept-rounds.js';

const BOARD_INTERVAL = 100;

/** Plays this page's side of each round: it steers the game by the room's state, and reports back. */
export class Player {
  #game;
  #send;
  /** The round being played: its attacks out, how many have come in, and its replay once over. */
  #round = { attacks: [] };
  #attacksSent = 0;
  #hasSentEnd = false;
  #isBoardDue = false;

  /** `send` returns false for a message that it could not send. `signal` ends its listening. */
  constructor(game, send, signal) {
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
    this.#game = game;
    this.#send = send;
    on(game, 'garbage-send', ({ detail }) => {
      this.#round.attacks.push(detail.lines);
      this.#sendNews();
    });
    on(game, 'game-over', ({ detail }) => {
      this.#round.replay = detail.replay;
      this.#sendNews();
    });
    for (const type of ['piece-move', 'piece-spawn', 'game-over'])
      on(game, type, () => this.#sendBoard());
    // A phone may end a page without a word, so each piece is kept as it comes.
    for (const type of ['piece-spawn', 'game-over'])
      on(game, type, () => queueMicrotask(() => this.#keep()));
    on(window, 'pagehide', () => game.status === 'playing' && this.#keep());
    on(window, 'beforeunload', (event) => game.status === 'playing' && event.preventDefault());
  }

  /** Whatever the server has not confirmed is sent again. */
  connectionLost() {
    this.#attacksSent = 0;
    this.#hasSentEnd = false;
  }

  follow({ phase, rules, seed, seat, players }) {
    const game = this.#game;
    if (phase !== 'playing' || seat < 0) return game.stop();
    const [me, them] = [players[seat], players[1 - seat]];
    if (me.isOver) return game.stop();
    if (seed !== this.#round.seed) this.#enter(rules, seed, seat);
    for (const lines of them.attacks.slice(this.#round.taken)) game.addGarbage(lines);
    this.#round.taken = them.attacks.length;
    if (them.isOver) game.stop('won');
    this.#attacksSent = Math.max(this.#attacksSent, me.attacks.length);
    this.#sendNews();
    this.#sendBoard();
  }

  #enter(rules, seed, seat) {
    const game = this.#game;
    const { saved, ...kept } = keptRound({ seed, seat }) ?? {};
    this.connectionLost();
    this.#round = { seed, seat, attacks: [], taken: 0, ...kept };
    Object.assign(game, { rules, seed });
    if (!kept.seed) game.start({ countdown: true });
    else if (saved) {
      game.load(saved);
      game.resume();
    }
  }

  #keep() {
    if (this.#round.seed) keepRound({ ...this.#round, saved: this.#game.save() });
  }

  #sendNews() {
    const { seed, attacks, replay } = this.#round;
    for (let index = this.#attacksSent; index < attacks.length; index++) {
      if (!this.#send({ type: 'attack', seed, index, lines: attacks[index] })) return;
      this.#attacksSent++;
    }
    if (replay !== undefined && !this.#hasSentEnd)
      this.#hasSentEnd = this.#send({ type: 'over', seed, replay });
  }

  #sendBoard() {
    if (this.#isBoardDue) return;
    this.#isBoardDue = true;
    setTimeout(() => {
      this.#isBoardDue = false;
      const { board, piece, held, next, incoming, due, score, lines } = this.#game.snapshot();
      // Both have the same pieces, so a longer queue would show the opponent more than the rules do.
      const seen = next.slice(0, this.#game.previews);
      this.#send({
        type: 'board',
        snapshot: { board, piece, held, next: seen, incoming, due, score, lines },
      });
    }, BOARD_INTERVAL);
  }
}
