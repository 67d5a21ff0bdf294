import { PLACE_TEXTS } from '../../kit/texts/place.js';
import { ROW_TEXTS } from '../../kit/texts/rows.js';

/** The viewer's texts. A language gives one text for a name, also if another tag has it too. */
export const ENGLISH = {
  diagram: 'Diagram, from the top',
  ...ROW_TEXTS,
  ...PLACE_TEXTS,
  outlines: 'Outlines',
  firstPage: 'First page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  lastPage: 'Last page',
  hold: 'Hold',
  next: 'Next',
  playFromHere: 'Play from here',
};

export type ViewerStrings = typeof ENGLISH;
