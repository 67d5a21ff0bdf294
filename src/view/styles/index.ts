import { controls } from './controls.js';
import { dialogs } from './dialogs.js';
import { frame } from './frame.js';
import { screens } from './screens.js';
import { skins } from './skins.js';
import { theme } from './theme.js';
import { well } from './well.js';

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet belongs to one document, so Lit's own would be lost on a move into an iframe. */
export function adoptStyles(root: ShadowRoot, window: Window & typeof globalThis): void {
  let sheet = sheets.get(window.document);
  if (!sheet) {
    sheet = new window.CSSStyleSheet();
    sheet.replaceSync([theme, frame, well, skins, controls, screens, dialogs].join(''));
    sheets.set(window.document, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}
