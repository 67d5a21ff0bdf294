import { presetKeys } from '../settings/key-map.js';
import type { Preset } from '../settings/key-map.js';
import type { Settings } from '../settings/settings.js';
import { reportProblem } from './events.js';
import { sharedBy } from './setup.js';
import type { Shared } from './setup.js';

export interface Board {
  readonly element: HTMLElement;
  readonly settings: Settings;
  /** Whether a person is in the middle of its game. */
  readonly isBusy: boolean;
}

const connected = new Set<Board>();

const names = (one: Board, other: Board): boolean =>
  one.settings.values.opponent === other.element.id;

const precedes = (one: Board, other: Board): boolean =>
  (one.element.compareDocumentPosition(other.element) & one.element.DOCUMENT_POSITION_FOLLOWING) >
  0;

/** Ties a game to the one that it names as its `opponent`, or that names it. */
export class Link<Self extends Board & { readonly link: Link<Self> }> {
  partner: Self | undefined;
  /** Shared by games that started together, so that they stay linked when they move in the DOM. */
  match = '';
  readonly #self: Self;
  readonly #onChange: () => void;

  constructor(self: Self, onChange: () => void) {
    this.#self = self;
    this.#onChange = onChange;
  }

  /** This game and its partner, in document order. */
  get boards(): Self[] {
    if (!this.partner) return [this.#self];
    return precedes(this.#self, this.partner)
      ? [this.#self, this.partner]
      : [this.partner, this.#self];
  }

  /** 0 or 1 where two people play, and otherwise null. */
  get seat(): number | null {
    const people = this.boards.filter(({ settings }) => !settings.values.autoplay);
    return people.length === 2 ? people.indexOf(this.#self) : null;
  }

  /** Whether a person is in the middle of a game, on this board or its partner. */
  get underWay(): boolean {
    return this.boards.some(({ isBusy }) => isBusy);
  }

  get shared(): Shared {
    return sharedBy(this.boards.map(({ settings }) => settings.values));
  }

  connect(signal: AbortSignal): void {
    connected.add(this.#self);
    signal.addEventListener('abort', () => {
      connected.delete(this.#self);
      this.#untie();
    });
  }

  /** A game that is under way keeps its partner, and takes no new one that would change its keys. */
  review(): void {
    if (this.partner && this.underWay) return;
    this.#find(
      (other) =>
        !(this.underWay || other.link.underWay) ||
        (this.match !== '' && this.match === other.link.match) ||
        // Left alone, a bot would start, and so end the person's game.
        [this.#self, other].some(({ settings }) => settings.values.autoplay),
    );
    if (!this.partner && !this.underWay) this.#self.settings.seatKeys = null;
  }

  /** For a new game, which may take a partner that is busy. */
  renew(): void {
    this.#find(() => true);
    if (!this.partner) this.#self.settings.seatKeys = null;
  }

  reportMissingOpponent(): void {
    const { element, settings } = this.#self;
    const value = settings.values.opponent;
    if (value === null || this.partner || !element.isConnected) return;
    const message = `opponent cannot be "${value}". Use the id of another game in the same root, one that has no other opponent.`;
    reportProblem(element, { setting: 'opponent', value, message });
  }

  /** Looks the partner up afresh, among those that have no other partner. */
  #find(isFree: (other: Self) => boolean): void {
    const self = this.#self;
    const root = self.element.getRootNode();
    const suits = (other: Self): boolean =>
      other !== self &&
      other.element.getRootNode() === root &&
      (other.link.partner ?? self) === self &&
      (names(self, other) || names(other, self)) &&
      isFree(other);
    const partner = connected.has(self) ? ([...connected] as Self[]).find(suits) : undefined;
    if (partner !== this.partner) this.#untie();
    if (!partner) return;
    this.#tie(partner);
    partner.link.#tie(self);
  }

  #untie(): void {
    if (this.partner) this.partner.link.#tie(undefined);
    this.#tie(undefined);
  }

  #tie(partner: Self | undefined): void {
    const changed = partner !== this.partner;
    this.partner = partner;
    // A player whose partner goes keeps the same keys for the rest of the game.
    if (partner) this.#self.settings.seatKeys = this.#keysBeside(partner);
    if (changed) this.#onChange();
  }

  /** The keys of its own side of the keyboard, unless the page has given those to the partner. */
  #keysBeside({ settings }: Self): Preset {
    if (this.seat === null) return 'default';
    const [own, other] =
      this.seat === 0 ? (['wasd', 'arrows'] as const) : (['arrows', 'wasd'] as const);
    const [left] = presetKeys(own, 'endless').left;
    return settings.givenKeys?.left.includes(left) ? other : own;
  }
}
