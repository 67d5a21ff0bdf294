import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../kit/icons.js';
import { targetOf } from '../../../kit/tag/target.js';
import type { Numbers } from '../../../kit/texts/numbers.js';
import type { Desk, Notice } from '../desk.js';
import type { EditorStrings } from '../strings.js';

/** What each part of the editor is drawn from. */
export interface Scene {
  desk: Desk;
  words: EditorStrings;
  numbers: Numbers;
}

/** One that is off keeps its focus, since a press may have just turned it off. */
export function button(
  label: string,
  onClick: () => unknown,
  { path = '', isOff = false, isMain = false } = {},
): TemplateResult {
  return html`<button
    part="button"
    type="button"
    class=${path ? 'icon' : isMain ? 'primary' : ''}
    aria-label=${path ? label : nothing}
    title=${path ? label : nothing}
    aria-disabled=${isOff}
    @click=${(): unknown => isOff || onClick()}
  >
    ${path ? icon(path) : label}
  </button>`;
}

export interface Choice {
  label: string;
  /** What is shown in the label's place. */
  picture?: unknown;
  isChosen: boolean;
  choose(): void;
}

export function radios(name: string, label: string, choices: Choice[]): TemplateResult {
  return html`<div class="group ${name}" role="radiogroup" aria-label=${label}>
    ${choices.map(
      (choice) =>
        html`<label part="button" title=${choice.label} class=${choice.isChosen ? 'chosen' : ''}>
          <input
            type="radio"
            name=${name}
            aria-label=${choice.label}
            .checked=${live(choice.isChosen)}
            @change=${(): void => choice.choose()}
          /><span aria-hidden="true">${choice.picture ?? choice.label}</span>
        </label>`,
    )}
  </div>`;
}

export const textIn = (event: Event): string => targetOf<HTMLInputElement>(event).value;

export function select(
  label: string,
  options: [value: string, text: string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event): void => choose(textIn(event))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** A number out of range becomes the nearest that is allowed. */
export function numberField(
  label: string,
  value: number,
  [min, max]: [number, number],
  set: (value: number) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const number = Math.max(min, Math.min(Math.round(Number(textIn(event) || value)), max));
    targetOf<HTMLInputElement>(event).value = `${number}`;
    set(number);
  };
  return html`<input
    type="number"
    aria-label=${label}
    min=${min}
    max=${max}
    .value=${`${value}`}
    @change=${onChange}
  />`;
}

/** It is there while it is empty too, or a screen reader would miss what comes into it. */
export function noticeAt(
  place: Notice['place'],
  { desk: { notice }, words }: Scene,
): TemplateResult {
  const own = notice?.place === place ? notice : undefined;
  return html`<p
    role="status"
    class=${own?.fault ? 'fault' : 'note'}
    lang=${own?.fault ? 'en' : nothing}
    .textContent=${own?.fault ?? (own?.text ? words[own.text] : '')}
  ></p>`;
}
