import type { Measures } from './measures.js';

// Where the touch buttons and the panels go in a box of a given size. The lengths, in pixels, match
// arrangement.styles.ts.

/** What the touch buttons take from the box's width and height. */
const BUTTONS = { under: [0, 113], beside: [264, 0], columns: [104, 0] };
/** The height of the figures, where they are a strip over the well. */
const STRIP = 34;
const FIGURES_IN_STRIP = 5;
/** Hold, Pause, Undo, Redo and the label of Next, and then each piece that can still be read. */
const [COLUMN_WITH_UNDO, LEAST_PREVIEW] = [219, 18];
/** A smaller box cannot keep its text at full size, and a page that asks for one wants its cells. */
const SMALLEST_BOX = 296;
/** A phone, less a page's margins or a small board beside this one. */
const SMALLEST_PHONE = 264;
/** Left over Right is awkward, so the buttons go into columns only to save cells smaller than this. */
const CRAMPED_CELL = 12;
/** The usual arrangement is kept unless another makes the cells this much larger. */
const GAIN = 1.08;

export interface Arrangement {
  buttons: keyof typeof BUTTONS;
  /** Whether the figures are over the well, and all other panels in one column. */
  isCompact: boolean;
  /** The least width of a panel, in which its longest word can be read. */
  panel: number;
}

export interface Needs {
  width: number;
  height: number;
  measures: Measures;
  sides: number;
  /** The letters in the longest word on a panel. */
  letters: number;
  /** From `columnFor`. */
  column: number;
  hasButtons: boolean;
  /** The cell size that the page asks for, or Infinity. */
  largestCell: number;
}

function cellSize({ buttons, isCompact, panel }: Arrangement, needs: Needs): number {
  const { measures, sides, hasButtons, largestCell } = needs;
  const [width, height] = [needs.width, needs.height].map(
    (room, axis) => room - (hasButtons ? BUTTONS[buttons][axis] : 0),
  );
  const columns = isCompact ? 1 : sides;
  const narrowest = isCompact ? measures.compact : measures.narrowest;
  const panels = panel * (columns * 1.125 + 0.25);
  return Math.min(
    largestCell,
    width / narrowest,
    (width - panels) / measures.well,
    (height - (isCompact ? STRIP : 0)) / measures.height,
  );
}

/** The width in which a panel's longest word can be read. */
export const panelFor = (letters: number): number => Math.min(72, letters * 6.4 + 6);

/** The height that a single column of panels needs beside the well, or Infinity if it would lose figures. */
export function columnFor(hasUndo: boolean, previews: number, chosenFigures: number): number {
  if (chosenFigures > FIGURES_IN_STRIP) return Infinity;
  return hasUndo ? COLUMN_WITH_UNDO + previews * LEAST_PREVIEW : 0;
}

export function arrange(needs: Needs): Arrangement {
  const { width, height, sides, letters, hasButtons } = needs;
  const isRoomy =
    Math.min(width, height) >= (hasButtons ? SMALLEST_PHONE : SMALLEST_BOX) ||
    (hasButtons && width >= 440 && height >= 250);
  const panel = isRoomy && sides > 0 ? panelFor(letters) : 0;
  const places = hasButtons ? (['under', 'beside', 'columns'] as const) : (['under'] as const);
  const choices = [false, ...(isRoomy && sides === 2 ? [true] : [])].flatMap((isCompact) =>
    places.map((buttons) => ({ buttons, isCompact, panel })),
  );
  const bestOf = (all: Arrangement[]): Arrangement =>
    all.reduce((best, choice) =>
      cellSize(choice, needs) > cellSize(best, needs) * GAIN ? choice : best,
    );
  const hasRoom = (choice: Arrangement): boolean =>
    !choice.isCompact || cellSize(choice, needs) * needs.measures.height >= needs.column;
  const inBlocks = choices.filter(({ buttons }) => buttons !== 'columns');
  // Each is tried only if the one before it leaves the cells cramped.
  const [spacious, tight] = [bestOf(inBlocks.filter(hasRoom)), bestOf(inBlocks)];
  const fitting = [spacious, tight].find((choice) => cellSize(choice, needs) >= CRAMPED_CELL);
  return fitting ?? (isRoomy ? bestOf(choices) : tight);
}
