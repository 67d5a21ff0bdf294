import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { PIECE_TYPES } from '../../engine/pieces.js';
import { miniPiece, standardPiece } from '../../kit/cells/cells.js';
import { targetOf } from '../../kit/tag/target.js';
import type { FormPicture } from './form-picture.js';

const rgbs = new Map<string, string>();

/** A canvas gives plain channels for any colour, also one written as oklch(). */
function hexOf(color: string): string | undefined {
  const context = rgbs.has(color) ? null : document.createElement('canvas').getContext('2d');
  if (context) {
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    const channels = [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
    rgbs.set(color, `#${channels.map((it) => it.toString(16).padStart(2, '0')).join('')}`);
  }
  return rgbs.get(color);
}

/** Gives each picker the colour that its piece is drawn in. A picker opens on it, and a screen reader reads it. */
export function fillColorPickers(root: ShadowRoot): void {
  for (const input of root.querySelectorAll<HTMLInputElement>('.colors input')) {
    const cell = input.parentElement?.querySelector('[part]');
    const hex = cell && hexOf(getComputedStyle(cell).color);
    if (hex && hex !== input.value) input.value = hex;
  }
}

/** Each piece, as it looks now, is the button that picks its colour. */
export function colorPickers({ choose, texts }: FormPicture): TemplateResult {
  const pick = (type: string, color: string): void =>
    choose('colors', ({ colors }) => ({ ...colors, [type]: color }));
  return html`<div class="colors">
    ${PIECE_TYPES.map(
      (type) =>
        html`<div class="preview">
          ${miniPiece(standardPiece(type))}
          <input
            type="color"
            name="color-${type}"
            aria-label="${texts.words.colors} ${type}"
            @input=${(event: Event): void => pick(type, targetOf<HTMLInputElement>(event).value)}
          />
        </div>`,
    )}
  </div>`;
}
