import { dropDistance } from '../engine/play/movement.js';
import { colorOf } from '../engine/play/dealing.js';
import type { Stack } from '../engine/stack.js';
import type { GameState } from '../engine/state.js';
import { CELL_PARTS, createDiv } from './cells.js';
import { PieceLayer } from './piece-layer.js';

/** A piece that cannot drop into the well is two rows tall. */
export const HEADROOM = 2;

/** The stack and the falling pieces. Written by hand, because paint is the cost of a move. */
export class Well {
  readonly element = createDiv(null, 'field');
  readonly #headroom = createDiv(this.element, 'headroom');
  readonly #board = createDiv(this.element, 'board', 'board');
  readonly #ghost = new PieceLayer(this.element, 'ghost', 'ghost');
  readonly #pieces = [new PieceLayer(this.element, '', 'piece')];
  readonly #blocked = new PieceLayer(this.element, 'blocked');
  /** From the floor up, as the stack has them. */
  #rows: HTMLElement[] = [];
  #cells: HTMLElement[] = [];
  #drawn = new Uint8Array();
  #stack: Stack | undefined;
  #version = 0;

  constructor() {
    this.element.setAttribute('aria-hidden', 'true');
  }

  get cellSize(): number {
    return this.#rows[0]?.offsetHeight ?? 0;
  }

  draw(game: GameState, showGhost: boolean): void {
    const {
      steered,
      blocked,
      falling,
      setup: { rows },
    } = game;
    this.#drawStack(game);
    while (this.#pieces.length < falling.length)
      this.#pieces.push(new PieceLayer(this.element, '', 'piece'));
    this.#pieces.forEach((layer, index) => {
      if (index < falling.length) layer.draw(falling[index], falling[index].color, rows);
      else layer.hide();
    });
    if (steered && showGhost)
      this.#ghost.draw(
        { ...steered, y: steered.y - dropDistance(game, steered) },
        steered.color,
        rows,
      );
    else this.#ghost.hide();
    if (blocked) this.#blocked.draw(blocked, colorOf(game, blocked.type, game.dealt), rows);
    else this.#blocked.hide();
  }

  #drawStack({ stack, setup: { rows, cols } }: GameState): void {
    if (stack === this.#stack && stack.version === this.#version) return;
    this.#stack = stack;
    this.#version = stack.version;
    if (this.#rows.length !== rows + HEADROOM || this.#cells.length !== this.#rows.length * cols)
      this.#build(rows, cols);
    const drawn = this.#drawn;
    for (let index = 0; index < drawn.length; index++) {
      const color = stack.cells[index];
      if (color === drawn[index]) continue;
      drawn[index] = color;
      this.#cells[index].setAttribute('part', CELL_PARTS[color]);
    }
  }

  #build(rows: number, cols: number): void {
    this.#rows = Array.from({ length: rows + HEADROOM }, () => createDiv(null, 'row'));
    this.#cells = this.#rows.flatMap((row) =>
      Array.from({ length: cols }, () => createDiv(row, '', 'cell')),
    );
    this.#drawn = new Uint8Array(this.#cells.length);
    this.#board.replaceChildren(...this.#rows.slice(0, rows).reverse());
    this.#headroom.replaceChildren(...this.#rows.slice(rows).reverse());
  }
}
