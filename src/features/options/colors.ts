import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import type { Values } from '../../element/settings/table.js';
import { isRecord } from '../../engine/options/parsers.js';
import { PIECE_TYPES } from '../../engine/pieces.js';
import type { Connection } from '../../kit/tag/connection.js';
import { setVariables } from '../../kit/theme/variables.js';
import { fillColorPickers } from './color-pickers.js';

export function parseColors(value: unknown): Values['colors'] {
  const colors = isRecord(value) ? value : {};
  return Object.fromEntries(
    PIECE_TYPES.filter((type) => /^#[\da-f]{6}$/i.test(String(colors[type]))).map((type) => [
      type,
      colors[type],
    ]),
  );
}

/** Gives the style sheet the colours that the player has picked. */
export class OwnColors extends Controller<Seam> {
  #shown: Values['colors'] = {};

  #hasLayout = false;

  connect({ hasLayout }: Connection): void {
    this.#hasLayout = hasLayout;
  }

  updated(): void {
    this.#paint();
    if (this.#hasLayout && this.core.dialogs.panel) {
      fillColorPickers(this.host.shadowRoot as ShadowRoot);
    }
  }

  #paint(): void {
    const { colors } = this.core.values;
    if (PIECE_TYPES.every((type) => colors[type] === this.#shown[type])) return;
    const variables = PIECE_TYPES.map(
      (type) => [`own-${type.toLowerCase()}`, colors[type] ?? ''] as const,
    );
    this.#shown = colors;
    setVariables(
      this.host.shadowRoot?.querySelector('.root') as HTMLElement,
      Object.fromEntries(variables),
    );
  }
}
