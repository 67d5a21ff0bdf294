import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { miniPiece, standardPiece } from '../../../kit/cells/cells.js';
import { icon, ICONS } from '../../../kit/icons.js';
import { PIECE_TYPES } from '../../../kit/parsers.js';
import { fill } from '../../../kit/texts/locale.js';
import { isStamping, LAYERS, TOOLS } from '../drawing/brush.js';
import { changed, following, mirrored, shifted } from '../drawing/edits.js';
import { button, radios, textIn } from './controls.js';
import type { Choice, Scene } from './controls.js';

const PATHS = {
  paint: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  stamp: 'M3 12h18v6H3zM9 12V6h6v6',
  row: 'M2 9h10v6H2zM17 9h5v6h-5z',
  erase: 'M8 19l-5-5L13 4l8 8-7 7zM8 9l8 8M8 19h13',
  mirror: 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  add: 'M12 5v14M5 12h14',
};

const SHIFTS = [
  ['←', { row: 0, col: -1 }, 'M19 12H5m6-6l-6 6 6 6'],
  ['↓', { row: 1, col: 0 }, 'M12 5v14m-6-6l6 6 6-6'],
  ['↑', { row: -1, col: 0 }, 'M12 19V5m-6 6l6-6 6 6'],
  ['→', { row: 0, col: 1 }, 'M5 12h14m-6-6l6 6-6 6'],
] as const;

const LAYER_NAMES = { board: 'board', target: 'layerTarget', piece: 'layerPiece' } as const;
const TOOL_NAMES = { paint: 'toolPaint', stamp: 'toolPiece', row: 'toolRow' } as const;

export const layers = ({ desk, words }: Scene): TemplateResult =>
  radios(
    'sheets',
    words.layer,
    LAYERS.map((layer) => ({
      label: words[LAYER_NAMES[layer]],
      isChosen: desk.brush.layer === layer,
      choose: () => desk.choose({ layer }),
    })),
  );

export function palette({ desk, words }: Scene): TemplateResult {
  const choice = (letter: string, label: string, picture: unknown): Choice => ({
    label,
    picture,
    isChosen: desk.brush.letter === letter,
    choose: () => desk.choose({ letter }),
  });
  return radios('palette', words.colors, [
    ...PIECE_TYPES.map((type) => choice(type, type, miniPiece(standardPiece(type)))),
    choice('X', words.grey, html`<div class="swatch" part="cell garbage filled"></div>`),
    choice('.', words.erase, icon(PATHS.erase)),
  ]);
}

export function tools({ desk, words }: Scene): TemplateResult {
  const { brush, history } = desk;
  const choices = TOOLS.map((tool) => ({
    label: words[TOOL_NAMES[tool]],
    picture: icon(PATHS[tool]),
    isChosen: tool === (isStamping(brush) ? 'stamp' : brush.tool),
    // The page's piece can only be placed whole.
    choose: (): void =>
      desk.choose({ tool, ...(brush.layer === 'piece' && tool !== 'stamp' && { layer: 'board' }) }),
  }));
  return html`${radios('tools', words.tool, choices)}
    <div class="group">
      ${button(words.turn, () => desk.turnBrush(), { path: ICONS.rotateRight })}
      ${button(words.undo, () => desk.undo(), { path: ICONS.undo, isOff: !history.canUndo })}
      ${button(words.redo, () => desk.redo(), { path: ICONS.redo, isOff: !history.canRedo })}
    </div>`;
}

/** What acts on the whole page. Clear takes only the layer that is being drawn. */
export function transforms({ desk, words }: Scene): TemplateResult {
  const { layer } = desk.brush;
  const clear = (): void => desk.edit(changed(desk.page, { [layer]: null }));
  return html`<div class="group transforms">
    ${SHIFTS.map(([arrow, by, path]) =>
      button(fill(words.shiftAll, arrow), () => desk.edit(shifted(desk.page, by)), { path }),
    )}
    ${button(words.mirror, () => desk.edit(mirrored(desk.page)), { path: PATHS.mirror })}
    ${button(`${words.clearLayer}: ${words[LAYER_NAMES[layer]]}`, clear, { path: PATHS.erase })}
  </div>`;
}

export function pageControls(scene: Scene): TemplateResult {
  const { desk, words, numbers } = scene;
  const {
    pages: { length },
    index,
  } = desk.drawing;
  const add = (): unknown => desk.attempt('paste', () => desk.addPages([following(desk.page)]));
  return html`<div class="group steps">
      ${button(words.previousPage, () => desk.turnPage(-1), { path: ICONS.left, isOff: index === 0 })}
      <span role="status" translate="no"
        >${numbers.number(index + 1)}/${numbers.number(length)}</span
      >
      ${button(words.nextPage, () => desk.turnPage(1), { path: ICONS.right, isOff: index === length - 1 })}
      ${button(words.newPage, add, { path: PATHS.add })}
      ${button(words.deletePage, () => desk.deletePage(), { path: PATHS.clear })}
    </div>
    <textarea
      rows="2"
      dir="auto"
      maxlength="10000"
      aria-label=${words.comment}
      placeholder=${words.comment}
      .value=${live(desk.page.comment)}
      @input=${(event: Event): void => desk.draft({ ...desk.page, comment: textIn(event) })}
      @change=${(): void => desk.keep()}
    ></textarea>`;
}
