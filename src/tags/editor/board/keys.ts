import type { Cell } from '../../../engine/index.js';
import { PIECE_TYPES } from '../../../kit/parsers.js';
import { namesOf, pressOf } from '../../../kit/texts/keys.js';
import type { Desk } from '../desk.js';

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
};

const clamp = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));

/** The cursor, which begins at the bottom left. */
export function cursorOf({ cursor, page: { rows, cols } }: Desk): Cell {
  return { row: clamp(cursor?.row ?? rows, rows), col: clamp(cursor?.col ?? 0, cols) };
}

/** Ctrl or Cmd with Z or Y. Returns whether the key was used. */
export function undoByKey(desk: Desk, event: KeyboardEvent): boolean {
  const [isZ, isY] = ['z', 'y'].map((letter) => namesOf(pressOf(event)).includes(letter));
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !(isZ || isY)) return false;
  if (isY || event.shiftKey) desk.redo();
  else desk.undo();
  return true;
}

/** A key that is pressed on the board. Returns whether it was used. */
export function drawByKey(desk: Desk, event: KeyboardEvent): boolean {
  const { key, shiftKey, repeat } = event;
  const [at, arrow] = [cursorOf(desk), ARROWS[key]];
  const { rows, cols } = desk.page;
  const names = namesOf(pressOf(event));
  const letter = [...PIECE_TYPES, 'X'].find((each) => names.includes(each.toLowerCase()));

  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (arrow) {
    if (shiftKey && !desk.isStroking) desk.beginStroke(at, 'draw');
    desk.point({ row: clamp(at.row + arrow.row, rows), col: clamp(at.col + arrow.col, cols) });
  } else if ([' ', 'Enter', 'Delete', 'Backspace'].includes(key)) {
    if (!repeat) desk.beginStroke(at, key === 'Delete' || key === 'Backspace' ? 'erase' : 'toggle');
    desk.keep();
  } else if (key === 'Home' || key === 'End') {
    desk.point({ row: at.row, col: key === 'Home' ? 0 : cols - 1 });
  } else if (key === 'PageUp' || key === 'PageDown') desk.turnPage(key === 'PageUp' ? -1 : 1);
  else if (key === 'Escape' && desk.isStroking) desk.cancelStroke();
  else if (names.includes('r')) desk.turnBrush();
  else if (letter) desk.choose({ letter });
  else return false;
  return true;
}
