import { Link } from '../link.js';
import { render } from '../lit.js';
import { Player } from './player.js';
import { tableView } from './view.js';

/** A player whose game has just ended is still pressing keys. They must stop for this long before Ready answers. */
const QUIET = 1000;

/** One room on the screen, for a player or a watcher. */
export class Table {
  /** The latest state that the server has sent. */
  room;
  #element = Object.assign(document.createElement('div'), { className: 'table' });
  #stop = new AbortController();
  #parts;
  #link;
  #game;
  #player;
  #boards = [];
  #notice = 'Connecting…';
  #quietTimer;

  /**
   * `parts` draws what the page adds: its `corner` of the header, and any more of the `card`.
   * `comeBack` is called if a round has begun just as the table was set aside.
   */
  constructor(path, parts) {
    const { signal } = this.#stop;
    this.#parts = parts;
    document.body.append(this.#element);
    this.draw();
    this.#game = this.#element.querySelector('tetris-game');
    this.#link = new Link(path, this);
    this.#player = new Player(
      this.#game,
      (message) => this.room?.seat >= 0 && this.#link.send(message),
      signal,
    );
    this.#game.addEventListener('status-change', () => this.draw());
    this.#game.addEventListener('game-over', () => this.#awaitQuiet());
    addEventListener('keydown', (event) => this.#onKeyDown(event), { signal, capture: true });
  }

  /** Someone who was watching is not handed a seat when they reconnect. */
  get watches() {
    return this.room?.seat < 0;
  }

  onMessage(message) {
    if (message.type === 'board') this.#boards[message.seat] = message.snapshot;
    else if (message.type === 'room') [this.room, this.#notice] = [message, undefined];
    else return;
    if (this.#element.hidden && this.room?.phase === 'playing') this.#parts.comeBack();
    // The game must be on show before it starts, or it could not take the keys.
    this.draw();
    if (message.type !== 'room') return;
    if (this.#game.status === 'ready') this.#game.rules = message.rules;
    this.#player.follow(message);
  }

  onDrop(refusal) {
    this.#notice = refusal ?? 'Reconnecting…';
    this.#player.connectionLost();
    this.draw();
  }

  draw() {
    const commands = {
      toggleReady: () => this.#toggleReady(),
      send: (message) => this.#link.send(message),
    };
    const state = {
      room: this.room,
      boards: this.#boards,
      notice: this.#notice,
      parts: this.#parts,
      commands,
    };
    render(
      tableView({ ...state, isCalm: !this.#quietTimer, gameStatus: this.#game?.status }),
      this.#element,
    );
  }

  /** Hides the table and keeps the seat, no longer ready. */
  setAside(isAside) {
    if (isAside && !this.#element.hidden) this.#link.send({ type: 'unready' });
    this.#element.hidden = isAside;
  }

  close() {
    this.#stop.abort();
    this.#link.close();
    this.#element.remove();
  }

  #toggleReady() {
    const me = this.room?.players[this.room.seat];
    if (me && !this.#quietTimer) this.#link.send({ type: me.isReady ? 'unready' : 'ready' });
  }

  #awaitQuiet() {
    clearTimeout(this.#quietTimer);
    this.#quietTimer = setTimeout(() => {
      this.#quietTimer = undefined;
      this.draw();
    }, QUIET);
    this.draw();
  }

  #onKeyDown(event) {
    if (this.#element.hidden) return;
    if (this.#quietTimer && event.key !== 'Tab') return this.#awaitQuiet();
    const isElsewhere = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches('button, input, select, a, dialog'));
    const isBetweenRounds = this.room?.phase === 'waiting' && this.#game.status !== 'playing';
    if (event.key === 'Enter' && !event.repeat && !isElsewhere && isBetweenRounds)
      this.#toggleReady();
  }
}
