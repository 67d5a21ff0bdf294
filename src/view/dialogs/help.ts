import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { VERSION } from '../version.js';
import type { Picture } from '../picture.js';
import { keyList, touchHelp } from '../help.js';
import { pasteField } from './replay-text.js';

export function helpPanel(picture: Picture): TemplateResult {
  return html`${touchHelp(picture)} ${keyList(picture)}
    ${picture.ranking ? nothing : pasteField(picture)}
    <p class="label">${picture.texts.fill('version', VERSION)}</p>`;
}
