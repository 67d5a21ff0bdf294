/** The viewer's texts. They are apart from the game's, so that neither file carries the other's. */
export const VIEWER_ONLY = {
  diagram: 'Diagram, from the top',
  empty: 'empty',
  grey: 'grey',
  outlines: 'Outlines',
  firstPage: 'First page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  lastPage: 'Last page',
};

export const VIEWER_ENGLISH = {
  ...VIEWER_ONLY,
  hold: 'Hold',
  next: 'Next',
  playFromHere: 'Play from here',
};

export type ViewerStrings = typeof VIEWER_ENGLISH;
