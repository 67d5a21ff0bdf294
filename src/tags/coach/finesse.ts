import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { joined } from '../../bot/coaching/index.js';
import type { TetrisGame } from '../../element/index.js';
import type { GameEvents } from '../../engine/index.js';
import {
  fieldsOf,
  listOf,
  oneOf,
  readRows,
  text,
  trueOrFalse,
  wholeNumber,
} from '../../kit/parsers.js';
import { ownerOf, Store } from '../../kit/store.js';
import { marksOf } from './cells.js';
import { hasHints } from './hints/hints.js';
import { stepList } from './presses.js';
import type { Hands } from './presses.js';

type Press = NonNullable<GameEvents['piece-lock']['fewest']>[number];

/** A place that the player has taken a longer way to. */
interface Fumble {
  /** The piece in its columns, as rows split by `/`. */
  place: string;
  fewest: Press[];
  count: number;
}

const MOST_KEPT = 60;
const MOST_SHOWN = 3;
/** The shorter way stays on show for this many more pieces, so that there is time to look. */
const PIECES_SHOWN = 3;

const press = fieldsOf<Press>({
  action: oneOf(['left', 'right', 'rotateRight', 'rotateLeft'] as const),
  toWall: trueOrFalse,
});
const place = (value: unknown): string => readRows(text(value), Infinity).join('/');
const fumbles = new Store(
  'fumbles',
  listOf(
    0,
    MOST_KEPT,
    fieldsOf<Fumble>({ place, fewest: listOf(0, 200, press), count: wholeNumber(1, Infinity) }),
  ),
);

/** Most fumbled first. Of two that are equal, the newer comes first and so is kept. */
function counted(all: Fumble[], fumble: Omit<Fumble, 'count'>): Fumble[] {
  const count = 1 + (all.find((each) => each.place === fumble.place)?.count ?? 0);
  const others = all.filter((each) => each.place !== fumble.place).slice(0, MOST_KEPT - 1);
  return [{ ...fumble, count }, ...others].sort((a, b) => b.count - a.count);
}

/** The shorter way for the last wasteful piece, and a count of the places that the player fumbles. */
export class Finesse {
  readonly #game: TetrisGame;
  #last: Omit<Fumble, 'count'> | undefined;
  #piecesSince = 0;
  #all: Fumble[];

  constructor(game: TetrisGame) {
    this.#game = game;
    this.#all = (this.#key && fumbles.read(this.#key)) || [];
  }

  /** Takes down the last piece's shorter way. */
  clear(): void {
    this.#last = undefined;
  }

  /** Returns whether there is anything new to show. */
  hear({ type, cells, fewest }: GameEvents['piece-lock']): boolean {
    if (!fewest) return ++this.#piecesSince === PIECES_SHOWN;
    const { cols } = this.#game.snapshot();
    const lifted = cells.map(({ row, col }) => ({ row: row - cells[0].row, col }));
    const rows = marksOf({ type, cells: lifted }, lifted[3].row + 1);
    const last = (this.#last = {
      place: rows.map((row) => row.padEnd(cols, '.')).join('/'),
      fewest,
    });
    const key = this.#key;
    this.#piecesSince = 0;
    if (key) fumbles.update(key, (all = []) => counted(all, last));
    this.#all = (key && fumbles.read(key)) || counted(this.#all, last);
    return true;
  }

  /** It is no live region, and keeps its height, so that it never takes the eye or the ear from the well. */
  render(hands: Hands, isInPlay: boolean): TemplateResult {
    const { words } = hands;
    const { theme, skin } = this.#game;
    const row = ({ place: board, fewest }: Omit<Fumble, 'count'>, lead: string): TemplateResult => {
      const steps = fewest.map(({ action, toWall }) => ({ action, times: 1, isHeld: toWall }));
      const drop = { action: 'hardDrop', times: 1, isHeld: false } as const;
      return html`<div class="fumble">
        <tetris-viewer
          .board=${board}
          .rows=${board.split('/').length}
          .theme=${theme}
          .skin=${skin}
        ></tetris-viewer>
        <b>${lead}</b>${stepList(steps.length > 0 ? joined(steps) : [drop], hands)}
      </div>`;
    };
    const last = this.#piecesSince < PIECES_SHOWN && this.#last;
    const counts = html`<details>
      <summary>${words.fumbles}</summary>
      ${this.#all.slice(0, MOST_SHOWN).map((fumble) => row(fumble, `×${fumble.count}`))}
    </details>`;
    const line = html`<div class="finesse">${last ? row(last, words.shorter) : nothing}</div>`;
    return html`${isInPlay ? line : nothing} ${this.#all.length > 0 ? counts : nothing}`;
  }

  /** Call after a render. Out of sight, the line floats at an edge of the window, clear of the well if it can be. */
  keepInSight(root: ParentNode, isTouch: boolean): void {
    const line = root.querySelector('.finesse');
    const window = this.#game.ownerDocument.defaultView;
    if (!line?.firstElementChild || !window) return;
    const [own, game] = [line, this.#game].map((element) => element.getBoundingClientRect());
    const { innerHeight } = window;
    const isWatched = this.#game.status === 'playing' && game.bottom > 0 && game.top < innerHeight;
    const isHintable = hasHints(this.#game.snapshot().setup.mode);
    line.classList.toggle(
      'floats',
      isWatched && !isHintable && (own.top < 0 || own.bottom > innerHeight),
    );
    // Thumbs find their buttons unseen, but a new piece must not be hidden.
    const hasButtons = isTouch && this.#game.touchControls !== 'off';
    line.classList.toggle(
      'low',
      innerHeight - game.bottom >= own.height || (hasButtons && game.top < own.height),
    );
  }

  get #key(): string | undefined {
    const owner = ownerOf(this.#game, this.#game.id);
    return owner === null ? undefined : fumbles.key(owner);
  }
}
