import { dropDistance } from '../engine/play/movement.js';
import { colorOf } from '../engine/play/dealing.js';
import type { Stack } from '../engine/stack.js';
import type { GameState } from '../engine/state.js';
import { createDiv } from './cells.js';
import { Grid } from './grid.js';
import { PieceLayer } from './piece-layer.js';

/** A piece that cannot drop into the well is two rows tall. */
export const HEADROOM = 2;

/** The stack and the falling pieces. Written by hand, because paint is the cost of a move. */
export class Well {
  readonly element = createDiv(null, 'field');
  readonly #headroom = new Grid(createDiv(this.element, 'headroom'));
  readonly #board = new Grid(createDiv(this.element, 'board', 'board'));
  readonly layers = createDiv(createDiv(this.element, 'clip'), 'layers');
  readonly #ghost = new PieceLayer(this.layers, 'ghost', 'ghost');
  readonly #pieces = [new PieceLayer(this.layers, '', 'piece')];
  readonly #blocked = new PieceLayer(this.layers, 'blocked');
  #stack: Stack | undefined;
  #version = 0;

  constructor() {
    this.element.setAttribute('aria-hidden', 'true');
  }

  /** On screen, under any transform of the page's. */
  get cellSize(): number {
    return this.#headroom.element.getBoundingClientRect().height / HEADROOM;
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

  #drawStack({ stack, setup: { rows } }: GameState): void {
    if (stack === this.#stack && stack.version === this.#version) return;
    this.#stack = stack;
    this.#version = stack.version;
    const picture = stack.toRows(rows + HEADROOM);
    this.#headroom.draw(picture.slice(0, HEADROOM));
    this.#board.draw(picture.slice(HEADROOM));
  }
}
