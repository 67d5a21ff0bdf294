const BOARD_INTERVAL = 100;

/** Plays this page's side of each match: it steers the game by the room's state, and reports back. */
export class Player {
  #game;
  #send;
  /** The match being played: its attacks out, how many have come in, and its replay once over. */
  #match = { attacks: [] };
  #attacksSent = 0;
  #hasSentEnd = false;
  #isBoardDue = false;

  /** `send` returns false for a message that it could not send. */
  constructor(game, send) {
    this.#game = game;
    this.#send = send;
    game.addEventListener('garbage-send', ({ detail }) => {
      this.#match.attacks.push(detail.lines);
      this.#sendNews();
    });
    game.addEventListener('game-over', ({ detail }) => {
      this.#match.replay = detail.replay;
      this.#sendNews();
    });
    for (const type of ['piece-move', 'piece-spawn', 'game-over']) {
      game.addEventListener(type, () => this.#sendBoard());
    }
    addEventListener(
      'beforeunload',
      (event) => game.status === 'playing' && event.preventDefault(),
    );
    addEventListener('pagehide', () => {
      if (this.#match.seed)
        sessionStorage.match = JSON.stringify({ ...this.#match, saved: game.save() });
    });
  }

  /** The seed of the last match that this page played. */
  get seed() {
    return this.#match.seed;
  }

  /** Whatever the server has not confirmed is sent again. */
  connectionLost() {
    this.#attacksSent = 0;
    this.#hasSentEnd = false;
  }

  follow({ phase, seed, seat, players }) {
    const game = this.#game;
    if (phase !== 'playing' || seat < 0) return game.stop();
    const [me, them] = [players[seat], players[1 - seat]];
    if (seed !== this.#match.seed) this.#enter(seed);
    if (me.isOver) return game.stop();
    for (const lines of them.attacks.slice(this.#match.taken)) game.addGarbage(lines);
    this.#match.taken = them.attacks.length;
    if (them.isOver) game.stop('won');
    this.#attacksSent = Math.max(this.#attacksSent, me.attacks.length);
    this.#sendNews();
    this.#sendBoard();
  }

  #enter(seed) {
    const game = this.#game;
    const { saved, ...kept } = JSON.parse(sessionStorage.match ?? '{}');
    this.connectionLost();
    game.seed = seed;
    if (kept.seed !== seed) {
      this.#match = { seed, attacks: [], taken: 0 };
      game.start({ countdown: true });
    } else {
      // The page was reloaded.
      this.#match = kept;
      if (saved) game.load(saved);
      game.resume();
    }
    // If the page dies without a word, the game is given up: starting afresh would be a second try.
    sessionStorage.match = JSON.stringify({ seed, attacks: [], replay: null });
  }

  #sendNews() {
    const { seed, attacks, replay } = this.#match;
    for (let index = this.#attacksSent; index < attacks.length; index++) {
      if (this.#send({ type: 'attack', seed, index, lines: attacks[index] }) === false) return;
      this.#attacksSent++;
    }
    if (replay !== undefined && !this.#hasSentEnd) {
      this.#hasSentEnd = this.#send({ type: 'over', seed, replay }) !== false;
    }
  }

  #sendBoard() {
    if (this.#isBoardDue) return;
    this.#isBoardDue = true;
    setTimeout(() => {
      this.#isBoardDue = false;
      const { board, piece, held, next, incoming, score, lines } = this.#game.snapshot();
      this.#send({ type: 'board', snapshot: { board, piece, held, next, incoming, score, lines } });
    }, BOARD_INTERVAL);
  }
}
