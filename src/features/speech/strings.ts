import { PLACE_TEXTS } from '../../kit/texts/place.js';
import { ROW_TEXTS } from '../../kit/texts/rows.js';

export const ENGLISH = {
  ...PLACE_TEXTS,
  ...ROW_TEXTS,
  speech: 'Speech',
  aboutSpeech: 'Tells a screen reader of each piece and move.',
  off: 'Off',
  brief: 'Brief',
  full: 'Full',
  playByEar: 'Play by ear',
  playByEarKey: 'Press {key} to play by ear',
  speechOff: 'Turn speech off',
  playUntimed: 'Play with no time pressure',
  lessonAim:
    'Fit pieces together on the floor of the well. A row with no gap is cleared. Columns count from 1 at the left, and rows from 1 at the floor.',
  lessonShapes:
    'Each piece has four cells. I is a line, and O a square. T, J and L are a row of three with one more cell, and point the way of that cell. S and Z are two steps.',
  lessonWords:
    'After each move you hear the columns that the piece is over, the way it points, and how it would land. Flush is good. A hole is an empty cell that would be covered. When it is flush and low, drop it.',
  lessonCursor:
    'The surface is the height of each column, from the left. While you explore, the keys that steer read the stack, and any other goes back.',
  sayPiece: 'Say the piece',
  sayLanding: 'Say the landing',
  saySurface: 'Say the surface',
  sayHoles: 'Say the holes',
  sayNext: 'Say the next pieces',
  sayStatus: 'Say the score',
  explore: 'Explore the stack',
  flush: 'flush',
  oneHole: '1 hole',
  manyHoles: '{n} holes',
  noHoles: 'No holes',
  oneLine: 'clears 1 line',
  manyLines: 'clears {n} lines',
  height: 'height {n}',
  openColumns: 'open {n}',
  filledCell: 'filled',
  noPiece: 'No piece',
  placed: 'Placed',
  landed: 'Landed',
  wall: 'Wall',
  blocked: 'Blocked',
  danger: 'Danger',
  incoming: 'Incoming {n}',
  risen: 'Stack up {n}',
  secondsLeft: '{n} seconds left',
};
