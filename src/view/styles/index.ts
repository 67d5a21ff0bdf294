import { hasLightDark, withoutLightDark } from '../fallbacks.js';
import { controls } from './controls.js';
import { dialogs } from './dialogs.js';
import { frame } from './frame.js';
import { screens } from './screens.js';
import { skins } from './skins.js';
import { theme } from './theme.js';
import { well } from './well.js';

const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * Unregistered, these would be inherited as long formulas, and worked out again for every cell.
 * The registry is the whole document's, hence their prefix.
 */
function registerLengths({ CSS }: Window & typeof globalThis): void {
  for (const name of ['cell', 'full', 'u', 'seam']) {
    try {
      CSS.registerProperty?.({
        name: `--_tg-${name}`,
        syntax: '<length>',
        inherits: true,
        initialValue: '0px',
      });
    } catch {
      // Another copy of the script has registered it.
    }
  }
}

/** A sheet belongs to one document, so Lit's own would be lost on a move into an iframe. */
export function adoptStyles(root: ShadowRoot, window: Window & typeof globalThis): void {
  let sheet = sheets.get(window.document);
  if (!sheet) {
    registerLengths(window);
    sheet = new window.CSSStyleSheet();
    const css = [theme, frame, well, skins, controls, screens, dialogs].join('');
    sheet.replaceSync(hasLightDark(window) ? css : withoutLightDark(css));
    sheets.set(window.document, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
  }
}
