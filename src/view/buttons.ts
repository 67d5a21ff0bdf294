import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { icon } from './icons.js';
import type { IconName } from './icons.js';

export type Rendered = TemplateResult | typeof nothing;

type OnClick = (event: MouseEvent) => unknown;

/** The second click of a double click was meant for whatever the first one took away. */
export const firstClick =
  (command: () => void) =>
  ({ detail }: MouseEvent): unknown =>
    detail < 2 && command();

/** `name` is a part name of its own, beside `button`. */
export function button(label: string, onClick: OnClick, className = '', name = ''): TemplateResult {
  return html`<button
    part=${`button ${name}`.trim()}
    type="button"
    class=${className}
    @click=${onClick}
  >
    ${label}
  </button>`;
}

/** With `isOn` it is a switch. */
export function iconButton(
  picture: IconName,
  label: string,
  onClick: OnClick,
  name = '',
  isOn?: boolean,
): TemplateResult {
  return html`<button
    part=${`button ${name}`.trim()}
    class="tool ${picture}"
    aria-label=${label}
    title=${label}
    aria-pressed=${isOn ?? nothing}
    @click=${onClick}
  >
    ${icon(picture)}
  </button>`;
}
