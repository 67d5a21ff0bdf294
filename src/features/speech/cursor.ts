import type { InputOrigin } from '../../element/session/origin.js';
import type { ElementAction } from '../../element/settings/key-map.js';
import { sentences } from '../../kit/texts/sentences.js';
import { list, spans } from './phrases.js';
import type { Moment } from './phrases.js';
import { heightOf, holesIn, isFilledAt, upTo } from './stack.js';

type Step = [columns: number, rows: number];

const STEPS: Partial<Record<ElementAction, Step>> = {
  left: [-1, 0],
  right: [1, 0],
  softDrop: [0, -1],
  rotateRight: [0, 1],
};

export const ARROW_STEPS: Partial<Record<string, Step>> = {
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
  ArrowDown: STEPS.softDrop,
  ArrowUp: STEPS.rotateRight,
};

/** Up turns the piece on a keyboard, and drops it on a pad. */
export const stepOf = (action: ElementAction, { from }: InputOrigin): Step | undefined =>
  STEPS[action === 'hardDrop' && from === 'gamepad' ? 'rotateRight' : action];

/** Reads the stack: a column at each step sideways, and a row at each step up or down. */
export class Cursor {
  #column = 1;
  #row = 1;

  step([columns, rows]: Step, moment: Moment): string {
    const { now, texts } = moment;
    const [column, row] = [this.#column + columns, this.#row + rows];
    if (column < 1 || column > now.cols || row < 1 || row > now.rows) return texts.words.wall;
    [this.#column, this.#row] = [column, row];
    const cell = isFilledAt(now, column, row) ? texts.words.filledCell : texts.words.empty;
    return sentences(
      cell,
      rows === 0 && this.#columnInWords(moment),
      columns === 0 && this.#rowInWords(moment),
    );
  }

  #columnInWords(moment: Moment): string {
    const { now, texts } = moment;
    const holes = holesIn(now, this.#column);
    return list(
      texts.fill('columnNumber', this.#column),
      texts.fill('height', heightOf(now, this.#column)),
      holes.length > 0 && `${texts.words.empty}: ${texts.fill('rowNumber', spans(holes, moment))}`,
    );
  }

  #rowInWords(moment: Moment): string {
    const { now, texts } = moment;
    const open = upTo(now.cols).filter((column) => !isFilledAt(now, column, this.#row));
    return list(
      texts.fill('rowNumber', this.#row),
      open.length > 0 && texts.fill('openColumns', spans(open, moment)),
    );
  }
}
