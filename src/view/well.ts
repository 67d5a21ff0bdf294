import { CELL_LETTERS } from '../engine/pieces.js';
import { dropDistance } from '../engine/play/movement.js';
import { colorOf } from '../engine/play/dealing.js';
import type { Stack } from '../engine/stack.js';
import type { GameState } from '../engine/state.js';
import { CELL_PARTS, createDiv } from './cells.js';
import { PieceLayer } from './piece-layer.js';

/** A piece that cannot drop into the well is two rows tall. */
export const HEADROOM = 2;
const MOST_CLEARED = 4;

interface Row {
  element: HTMLElement;
  cells: HTMLElement[];
  /** What is drawn, as `snapshot()` would give it. */
  letters: string;
}

/** The stack and the falling pieces. Written by hand, because paint is the cost of a move. */
export class Well {
  readonly element = createDiv(null, 'field');
  readonly #headroom = createDiv(this.element, 'headroom');
  readonly #board = createDiv(this.element, 'board', 'board');
  readonly layers = createDiv(createDiv(this.element, 'clip'), 'layers');
  readonly #ghost = new PieceLayer(this.layers, 'ghost', 'ghost');
  readonly #pieces = [new PieceLayer(this.layers, '', 'piece')];
  readonly #blocked = new PieceLayer(this.layers, 'blocked');
  /** From the floor up, as the stack has them. */
  #rows: Row[] = [];
  #stack: Stack | undefined;
  #version = 0;

  constructor() {
    this.element.setAttribute('aria-hidden', 'true');
  }

  /** On screen, under any transform of the page's. */
  get cellSize(): number {
    return this.#rows[0]?.element.getBoundingClientRect().height ?? 0;
  }

  draw(game: GameState, showGhost: boolean): void {
    const {
      steered,
      blocked,
      falling,
      setup: { rows },
    } = game;
    this.#drawStack(game);
    while (this.#pieces.length < falling.length) {
      this.#pieces.push(new PieceLayer(this.layers, '', 'piece'));
    }
    this.#pieces.forEach((layer, index) => {
      if (index < falling.length) layer.draw(falling[index], falling[index].color, rows);
      else layer.hide();
    });
    if (steered && showGhost) {
      this.#ghost.draw(
        { ...steered, y: steered.y - dropDistance(game, steered) },
        steered.color,
        rows,
      );
    } else this.#ghost.hide();
    if (blocked) this.#blocked.draw(blocked, colorOf(game, blocked.type, game.dealt), rows);
    else this.#blocked.hide();
  }

  #drawStack({ stack, setup: { rows, cols } }: GameState): void {
    if (stack === this.#stack && stack.version === this.#version) return;
    this.#stack = stack;
    this.#version = stack.version;
    if (this.#rows.length !== rows + HEADROOM || this.#rows[0].letters.length !== cols) {
      this.#build(rows, cols);
    }
    stack
      .toRows(rows + HEADROOM)
      .reverse()
      .forEach((letters, y) => {
        if (letters === this.#rows[y].letters) return;
        this.#bringDown(letters, y, rows);
        const row = this.#rows[y];
        for (let x = 0; x < cols; x++) {
          if (letters[x] !== row.letters[x]) {
            row.cells[x].setAttribute('part', CELL_PARTS[CELL_LETTERS.indexOf(letters[x])]);
          }
        }
        row.letters = letters;
      });
  }

  /** After a clear, moving the cleared rows to the top saves rewriting every row above them. */
  #bringDown(letters: string, y: number, rows: number): void {
    const above = this.#rows.slice(y, Math.min(y + MOST_CLEARED + 1, rows));
    const cleared = this.#rows.splice(
      y,
      Math.max(
        0,
        above.findIndex((row) => row.letters === letters),
      ),
    );
    this.#rows.splice(rows - cleared.length, 0, ...cleared);
    for (const { element } of cleared) this.#board.prepend(element);
  }

  #build(rows: number, cols: number): void {
    this.#rows = Array.from({ length: rows + HEADROOM }, () => {
      const element = createDiv(null, 'row');
      const cells = Array.from({ length: cols }, () => createDiv(element, '', 'cell'));
      return { element, cells, letters: '.'.repeat(cols) };
    });
    const topFirst = this.#rows.map(({ element }) => element).reverse();
    this.#headroom.replaceChildren(...topFirst.slice(0, HEADROOM));
    this.#board.replaceChildren(...topFirst.slice(HEADROOM));
  }
}
