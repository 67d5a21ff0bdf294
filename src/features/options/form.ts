import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { FIGURE_LABELS } from '../../element/settings/figures.js';
import type { SettingName } from '../../element/settings/table.js';
import type { Strings } from '../../element/strings.js';
import { GAME_SETTINGS } from '../../engine/options/setup.js';
import { ruleSetFor } from '../../engine/rules/index.js';
import { FIGURE_NAMES } from '../../kit/figure-names.js';
import type { FigureName } from '../../kit/figure-names.js';
import { targetOf } from '../../kit/tag/target.js';
import { colorPickers } from './color-pickers.js';
import { controlOf } from './controls.js';
import type { FormPicture } from './form-picture.js';
import type { KeyEditor } from './key-editor.js';
import { isLength } from './lengths.js';
import { aboutName } from './modes.js';
import { pages } from './pages.js';

/** Fields stand in the order of the table, in which the features' come last. These belong earlier. */
const FOLLOWS: Partial<Record<SettingName, SettingName>> = {
  effects: 'skin',
  colors: 'skin',
  sound: 'smooth',
  volume: 'smooth',
  speech: 'smooth',
  keyMap: 'initialActions',
  sprintLines: 'mode',
  digRows: 'mode',
};

const inputOf = (event: Event): HTMLInputElement => targetOf(event);

/** What players of other games call these. */
const SHORT_NAMES: Partial<Record<SettingName, string>> = { das: 'DAS', arr: 'ARR', dasCut: 'DCD' };

/** The figures are shown in the order in which they are ticked. */
function figureBoxes({ values, texts, choose }: FormPicture): TemplateResult {
  const toggle = (name: FigureName): void =>
    choose('figures', ({ figures }) =>
      figures?.includes(name)
        ? figures.filter((each) => each !== name)
        : [...(figures ?? []), name],
    );
  const boxes = FIGURE_NAMES.map(
    (name) =>
      html`<label>
        <input
          type="checkbox"
          name="figure-${name}"
          .checked=${values.figures?.includes(name) ?? false}
          @change=${(): void => toggle(name)}
        />
        ${texts.words[FIGURE_LABELS[name]]}
      </label>`,
  );
  return html`<div class="figure-boxes" role="group" aria-label=${texts.words.figures}>
    ${boxes}
  </div>`;
}

function field(picture: FormPicture, name: SettingName, keys: KeyEditor): unknown {
  const { values, texts, table } = picture;
  const control = controlOf(table, name);
  const value = values[name];
  const choose = (chosen: unknown): void => picture.choose(name, () => chosen);
  const aboutId = `about-${name}`;
  const about = html`<small class="about" id=${aboutId}>${texts.words[aboutName(name)]}</small>`;
  const labelled = (input: TemplateResult, more: unknown = nothing): TemplateResult =>
    html`<label class="option"
        ><span>${texts.words[name as keyof Strings]}${more}</span>${input}</label
      >${about}`;
  switch (control?.type) {
    case 'checkbox':
      return labelled(
        html`<input
          type="checkbox"
          name=${name}
          aria-describedby=${aboutId}
          .checked=${value}
          @change=${(event: Event): void => choose(inputOf(event).checked)}
        />`,
      );
    case 'number': {
      const min = name === 'startLevel' ? ruleSetFor(values.rules).firstLevel : control.min;
      const onChange = (event: Event): unknown =>
        inputOf(event).checkValidity() && choose(inputOf(event).valueAsNumber);
      const isTime = groupOf(name) === 'handling';
      const frames = texts.fill('frames', texts.number((value as number) * 0.06, 1));
      return labelled(
        html`<input
          type="number"
          step=${isTime ? 'any' : 1}
          required
          name=${name}
          aria-describedby=${aboutId}
          min=${min}
          max=${control.max}
          value=${value}
          .valueAsNumber=${value}
          @change=${onChange}
        />`,
        isTime
          ? html`${name in SHORT_NAMES ? html`<abbr translate="no">${SHORT_NAMES[name]}</abbr>` : nothing}<small
                translate="no"
                >${frames}</small
              >`
          : nothing,
      );
    }
    case 'range':
      return labelled(
        html`<input
          type="range"
          name=${name}
          aria-describedby=${aboutId}
          min=${control.min}
          max=${control.max}
          .valueAsNumber=${value}
          @input=${(event: Event): void => choose(inputOf(event).valueAsNumber)}
        />`,
      );
    case 'select': {
      const choices = [...new Set([...control.choices, value as string | number])];
      const onChange = (event: Event): void =>
        choose(choices[targetOf<HTMLSelectElement>(event).selectedIndex]);
      const options = choices.map((choice) => {
        const label =
          typeof choice === 'number' ? texts.number(choice) : texts.words[choice as keyof Strings];
        return html`<option value=${choice} .selected=${choice === value}>${label}</option>`;
      });
      return labelled(
        html`<select name=${name} aria-describedby=${aboutId} @change=${onChange}>
          ${options}
        </select>`,
      );
    }
    case 'figures':
      return html`<div class="option"><span>${texts.words.figures}</span></div>
        ${figureBoxes(picture)}${about}`;
    case 'colors':
      return html`<div class="option"><span>${texts.words.colors}</span></div>
        ${about}${colorPickers(picture)}`;
    case 'keys':
      return picture.usesKeyboard
        ? [about, keys.render(picture)]
        : html`<details>
            <summary>${texts.words.keyMap}</summary>
            ${about}${keys.render(picture)}
          </details>`;
    case 'drawn':
      return [about, picture.extras(`option:${name}`)];
    case undefined:
      return nothing;
  }
}

function groupOf(name: SettingName): keyof Strings {
  if ((GAME_SETTINGS as readonly string[]).includes(name) || isLength(name)) return 'game';
  if (name === 'keyMap' || name === 'padMap') return name;
  return ['das', 'arr', 'softDropFactor', 'dasCut', 'dropGuard', 'initialActions'].includes(name)
    ? 'handling'
    : 'looks';
}

/** The form's fields, made from the table of settings. */
export function optionFields(
  picture: FormPicture,
  offered: SettingName[],
  keys: KeyEditor,
): TemplateResult {
  // Without a keyboard, its keys are folded away at the end of the handling.
  const groupFor = (name: SettingName): keyof Strings =>
    name === 'keyMap' && !picture.usesKeyboard ? 'handling' : groupOf(name);
  const names = Object.keys(picture.table);
  const placeOf = (name: SettingName): number =>
    names.indexOf(FOLLOWS[name] ?? name) + (name in FOLLOWS ? 0.5 : 0);
  const inOrder = [...offered].sort((a, b) => placeOf(a) - placeOf(b));
  const groups = (['looks', 'keyMap', 'padMap', 'handling', 'game'] as const).flatMap((group) => {
    const content = inOrder
      .filter((name) => groupFor(name) === group)
      .map((name) => field(picture, name, keys));
    return content.length > 0 ? { title: picture.texts.words[group], content } : [];
  });
  return pages(groups);
}
