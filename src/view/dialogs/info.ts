import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { VERSION } from '../version.js';
import type { Picture } from '../picture.js';
import { measureOf } from '../figures.js';
import { nameField } from '../name-field.js';
import { keyList, touchHelp } from '../help.js';
import { pasteField } from './replay-text.js';

export function helpPanel(picture: Picture): TemplateResult {
  return html`${touchHelp(picture)} ${keyList(picture)}
    ${picture.ranking ? nothing : pasteField(picture)}
    <p class="label">${picture.texts.fill('version', VERSION)}</p>`;
}

export function scoresPanel(picture: Picture): TemplateResult {
  const { texts, ranking } = picture;
  const { words } = texts;
  if (!ranking?.entries.length) {
    return html`<p>${words.noScores}</p>
      ${pasteField(picture)}`;
  }
  const { entries, byTime, own } = ranking;
  const headings = [words.name, byTime ? words.time : words.score, words.lines, words.level];
  return html`<table>
      <tr class="label">
        <td></td>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${entries.map(
        ({ id, name, score, duration, lines, level }, index) =>
          html`<tr aria-current=${id === own?.id} translate="no">
            <td>${texts.number(index + 1)}</td>
            <td><bdi>${name || words.anonymous}</bdi></td>
            <td>${measureOf(texts, ranking, { duration, score })}</td>
            <td>${texts.number(lines)}</td>
            <td>${texts.number(level)}</td>
          </tr>`,
      )}
    </table>
    ${nameField(picture)} ${pasteField(picture)}`;
}
