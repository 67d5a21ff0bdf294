import { nothing, render } from 'lit';
import type { TemplateResult } from 'lit';
import type { PieceType } from '../engine/pieces.js';
import { colorOf } from '../engine/play/dealing.js';
import type { GameState } from '../engine/state.js';
import { createDiv, miniPiece } from './cells.js';

export function preview(
  game: GameState,
  type: PieceType | null | undefined,
  color: number,
): TemplateResult | typeof nothing {
  return type ? miniPiece(game.rules.rotation.shapes[type][0], color) : nothing;
}

/**
 * The coming pieces. The box of one that is dealt goes to the end for the newest, so the others
 * only move up. Lit's `repeat` would do the same, and leave a comment node behind each time.
 */
export class Previews {
  readonly element = createDiv(null, 'queue');
  #game: GameState | undefined;
  #dealt = 0;

  draw(game: GameState, count: number): void {
    const { element } = this;
    const boxes = element.children as HTMLCollectionOf<HTMLElement>;
    const same = game === this.#game && boxes.length === count && game.dealt >= this.#dealt;
    const stale = same ? Math.min(game.dealt - this.#dealt, count) : count;
    this.#game = game;
    this.#dealt = game.dealt;
    while (boxes.length > count) boxes[0].remove();
    while (boxes.length < count) createDiv(element, 'preview');
    for (let place = count - stale; place < count; place++) {
      const box = element.appendChild(boxes[0]);
      const type = game.next[place];
      render(preview(game, type, type && colorOf(game, type, game.dealt + place + 1)), box);
    }
  }
}
