import { PIECE_TYPES } from '../../engine/pieces.js';
import type { PieceType } from '../../engine/pieces.js';
import { SPIN_RULES } from '../../engine/rules/rule-set.js';
import { HOLDS, NO_PIECE, pieceOf } from '../moves/forms.js';
import type { Landing } from '../moves/forms.js';
import { findLandings, MOST_LANDINGS } from '../moves/reach.js';
import { GREY, Position } from '../position.js';
import type { Ground } from '../position.js';
import { Search } from '../search/search.js';
import { attackFrom, pieceIndex } from '../sight.js';
import { COLS, readMove, ROWS, VISIBLE_ROWS, writeMove } from './messages.js';
import type { ProtocolMove, RulesMessage, Start } from './messages.js';

/** It rests after this many positions, where more would hardly change its mind. */
const MOST_EFFORT = 3_000_000;
/** Even an instant answer gets this many positions, which take the search once through all known pieces. */
const LEAST_EFFORT = 800;
const STEP = 200;
/** How many plans go from one move's search to the next one's. */
const KEPT_PLANS = 8;

/** The bot's side of the protocol: the game as the front end has told it, and the search of that. */
export class Player {
  readonly #search = new Search();
  readonly #landings = new Int32Array(MOST_LANDINGS);
  #rules: Pick<Ground, 'kicks' | 'spins' | 'attack'> = {
    kicks: true,
    spins: 't',
    attack: 'modern',
  };
  #position: Position | undefined;
  /** What is left in the bag after the queue, if there is a bag. */
  #bag: PieceType[] | undefined;
  /** Undefined until the search of the latest position has begun. */
  #firsts: Landing[] | undefined;
  /** The best ways on that the last move's search found. */
  #plans: Landing[][] = [];

  useRules({ kicks, spins, attack }: RulesMessage): void {
    this.#rules = {
      kicks: kicks === false || kicks === 'srs+' ? kicks : true,
      spins: SPIN_RULES.find((each) => each === spins) ?? 't',
      attack: attack === 'league' ? attack : 'modern',
    };
  }

  start({ hold, queue, combo, back_to_back, chain, board, randomizer }: Start): void {
    const rules = {
      ...this.#rules,
      rows: VISIBLE_ROWS,
      cols: COLS,
      garbageCap: 0,
      halfTurns: false,
      hasHold: true,
    };
    const position = new Position({ ...rules, queue: queue.map(pieceIndex) });
    board.slice(0, ROWS).forEach((cells, y) => {
      for (let x = 0; x < COLS; x++) {
        if (cells[x]) position.rows[y] |= (1 << x) | (cells[x] === 'G' ? GREY : 0);
      }
      if (position.rows[y] !== 0) position.height = y + 1;
    });
    this.#position = Object.assign(position, {
      held: pieceIndex(hold ?? null),
      streak: combo ?? 0,
      chain: chain ?? Number(Boolean(back_to_back)),
    });
    this.#bag = randomizer?.type === 'seven_bag' ? randomizer.bag_state : undefined;
    this.#plans = [];
    this.#firsts = undefined;
  }

  stop(): void {
    this.#position = this.#firsts = undefined;
  }

  /** Whether the piece was held follows from its kind. */
  play(move: ProtocolMove): void {
    const position = this.#position;
    const place = readMove(move);
    if (!position || place === undefined) return;
    const played = pieceOf(place) === position.current ? place : place | HOLDS;
    this.#plans = this.#firsts ? this.#search.plansAfter(played, KEPT_PLANS) : [];
    position.play(played);
    position.ground.queue.splice(0, position.index);
    position.index = 0;
    this.#firsts = undefined;
  }

  addPiece(type: PieceType): void {
    this.#position?.ground.queue.push(pieceIndex(type));
    const rest = this.#bag?.filter((each) => each !== type);
    this.#bag = rest?.length === 0 ? [...PIECE_TYPES] : rest;
    this.#firsts = undefined;
  }

  /** Thinks a little. Returns false once there is no more to think about. */
  think(): boolean {
    const position = this.#position;
    if (!position || position.current === NO_PIECE) return false;
    if (!this.#firsts) {
      this.#firsts = [...this.#landings.subarray(0, findLandings(position, this.#landings))];
      const aim = attackFrom(position, this.#bag?.includes('T') ?? true);
      this.#search.begin(position, this.#firsts, aim);
      this.#search.follow(this.#plans);
    }
    return this.#search.positions < MOST_EFFORT && this.#search.think(STEP);
  }

  /** Best first. */
  suggest(): ProtocolMove[] {
    while (this.think() && this.#search.positions < LEAST_EFFORT);
    const values = this.#search.values();
    return (this.#firsts ?? [])
      .map((place, index) => ({ place, value: values[index] }))
      .sort((a, b) => b.value - a.value)
      .map(({ place }) => writeMove(place));
  }
}
