import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { VERSION } from '../version.js';
import type { Model } from '../model.js';
import { measureOf } from '../figures.js';
import { nameField } from '../name-field.js';
import { keyList, touchHelp } from '../help.js';

export function helpPanel(model: Model): TemplateResult {
  return html`${touchHelp(model)} ${keyList(model)}
    <p class="label">${model.texts.fill('version', VERSION)}</p>`;
}

export function scoresPanel(model: Model): TemplateResult {
  const { texts, ranking } = model;
  const { words } = texts;
  if (!ranking?.entries.length) return html`<p>${words.noScores}</p>`;
  const { entries, byTime, newest } = ranking;
  return html`<table>
      <tr class="label">
        <td></td>
        ${[words.name, byTime ? words.time : words.score, words.lines, words.level].map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${entries.map(
        ({ id, name, score, duration, lines, level }, index) =>
          html`<tr aria-current=${id === newest?.id}>
            <td>${texts.number(index + 1)}</td>
            <td><bdi>${name || words.anonymous}</bdi></td>
            <td>${measureOf(texts, ranking, { duration, score })}</td>
            <td>${texts.number(lines)}</td>
            <td>${texts.number(level)}</td>
          </tr>`,
      )}
    </table>
    ${nameField(model, newest)}`;
}
