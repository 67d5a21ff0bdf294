/** @import { Client, Visitor } from '../http/sockets.js' */

/** @typedef {{ browser: string, tab: string }} Holder */
/** @typedef {Holder & { client?: Client, leftAt: number, isReady: boolean }} Player No `client` while away. */

export const SEATS = [0, 1];

/** Who sits where in a room, and who watches. A seat belongs to a browser, and is played from one of its tabs. */
export class Seats {
  /** @type {(Player | null)[]} */
  players;
  /** @type {Map<Client, Visitor>} Everyone who is here. */
  visitors = new Map();
  #now;

  /**
   * @param {(Holder | null)[]} holders Their seats are kept as if they had just left.
   * @param {() => number} now
   */
  constructor(holders, now) {
    this.players = holders.map((holder) => holder && { ...holder, leftAt: now(), isReady: false });
    this.#now = now;
  }

  get holders() {
    return this.players.map((player) => player && { browser: player.browser, tab: player.tab });
  }

  /** @param {Client} client */
  seatOf(client) {
    return this.players.findIndex((player) => player?.client === client);
  }

  /** @param {Visitor} visitor */
  ownedBy({ browser }) {
    return SEATS.filter((seat) => this.players[seat]?.browser === browser);
  }

  /** @param {number} seat */
  awayFor(seat) {
    const player = this.players[seat];
    return player && !player.client ? this.#now() - player.leftAt : 0;
  }

  /**
   * Takes up to so many milliseconds off a player's absence.
   * @type {(seat: number, time: number) => void}
   */
  excuse(seat, time) {
    const player = this.players[seat];
    if (player) player.leftAt += Math.min(time, this.awayFor(seat));
  }

  /**
   * A free seat: the one of the visitor's last round, if they can have it.
   * @param {Visitor} visitor
   * @param {string[]} lastPlayers
   */
  freeFor({ browser }, lastPlayers) {
    const free = SEATS.filter((seat) => !this.players[seat]);
    return free.find((seat) => lastPlayers[seat] === browser) ?? free.at(0);
  }

  /**
   * The seat that a visitor gets on arriving. A second tab gets none, or one person would hold both.
   * @param {Visitor} visitor
   * @param {string[]} lastPlayers
   */
  onArrival(visitor, lastPlayers) {
    const own = this.ownedBy(visitor);
    const sameTab = own.find((seat) => this.players[seat]?.tab === visitor.tab);
    if (sameTab !== undefined || visitor.watches) return sameTab;
    return own.length > 0
      ? own.find((seat) => !this.players[seat]?.client)
      : this.freeFor(visitor, lastPlayers);
  }

  /**
   * Another tab that had the seat goes on as a watcher.
   * @type {(seat: number, client: Client, visitor: Visitor) => void}
   */
  take(seat, client, { browser, tab }) {
    const old = this.players[seat];
    this.players[seat] = { browser, tab, client, leftAt: 0, isReady: false };
    if (!old?.client || old.tab !== tab) return;
    this.visitors.delete(old.client);
    old.client.close(4001, 'This seat has been taken up in another tab.');
  }

  /**
   * Returns whether they had a seat.
   * @param {Client} client
   */
  leave(client) {
    const player = this.players[this.seatOf(client)];
    this.visitors.delete(client);
    if (player) Object.assign(player, { client: undefined, isReady: false, leftAt: this.#now() });
    return Boolean(player);
  }
}
