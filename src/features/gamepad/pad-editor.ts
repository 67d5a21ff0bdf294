import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { nameOfAction } from '../../element/screens/help.js';
import { actionsIn } from '../../element/settings/key-map.js';
import type { ElementAction } from '../../element/settings/key-map.js';
import type { Values } from '../../element/settings/table.js';
import type { Picture } from '../../element/view/picture.js';
import { targetOf } from '../../kit/tag/target.js';

/** The action that the next button of a gamepad will be bound to. */
export interface Binding {
  readonly awaited: ElementAction | undefined;
  await(action: ElementAction | undefined): void;
}

/** One button for each action. Pressed, it waits for a button of the pad. */
export function padFields(picture: Picture, values: Values, binding: Binding): TemplateResult[] {
  const { texts } = picture;
  return actionsIn(picture, values.mode).map((action) => {
    const isWaiting = binding.awaited === action;
    const buttons = values.padMap[action].map((index) => texts.fill('padButton', index + 1));
    const label = isWaiting ? texts.words.pressButton : buttons.join(', ') || '+';
    const onClick = (event: Event): void => {
      targetOf(event).focus(); // Safari does not focus a button that is clicked.
      binding.await(isWaiting ? undefined : action);
    };
    // Escape ends only the wait, and not the dialog with all that was chosen in it.
    const onKey = (event: KeyboardEvent): void => {
      if (!isWaiting || event.key !== 'Escape') return;
      event.preventDefault();
      binding.await(undefined);
    };
    return html`<div class="option">
      <span>${nameOfAction(picture, action)}</span>
      <button
        part="button"
        type="button"
        class=${isWaiting ? 'primary' : ''}
        aria-label="${nameOfAction(picture, action)}: ${label}"
        @click=${onClick}
        @keydown=${onKey}
        @blur=${(): void => binding.await(undefined)}
      >
        ${label}
      </button>
    </div>`;
  });
}
