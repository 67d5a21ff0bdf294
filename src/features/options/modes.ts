import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { FIRST_MODES, SOLO_MODES } from '../../element/settings/solo-modes.js';
import type { Strings } from '../../element/strings.js';
import { button, firstClick } from '../../element/view/buttons.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Panel, Picture } from '../../element/view/picture.js';
import { readGoals } from '../../engine/goals.js';
import type { ModeName } from '../../engine/modes/index.js';
import type { Connection } from '../../kit/tag/connection.js';
import { targetOf } from '../../kit/tag/target.js';
import { goalsInWords } from '../../kit/texts/goal.js';

/** As `aboutSprint` is for `sprint`. */
export const aboutName = (name: string): keyof Strings =>
  `about${name[0].toUpperCase()}${name.slice(1)}` as keyof Strings;

/**
 * Moves focus between the modes of a screen or a dialog. From the well, left and right lead to
 * them, and up and down stay the page's.
 */
function stepThroughModes(event: KeyboardEvent): void {
  const target = targetOf(event);
  const buttons = [
    ...(target.closest('.game, .body')?.querySelectorAll<HTMLElement>('.modes button') ?? []),
  ];
  const isAmong = buttons.includes(target);
  if (buttons.length === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!isAmong && !target.matches('.well, .body, [part~=start]')) return;
  const forward = getComputedStyle(buttons[0]).direction === 'rtl' ? -1 : 1;
  const perRow = isAmong
    ? buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length
    : 0;
  const step = { ArrowLeft: -forward, ArrowRight: forward, ArrowUp: -perRow, ArrowDown: perRow }[
    event.key
  ];
  if (!step) return;
  const from = isAmong
    ? buttons.indexOf(target)
    : buttons.findIndex((it) => it.matches('[aria-current=true]'));
  event.preventDefault();
  buttons.at((from + step) % buttons.length)?.focus();
}

/** Lets the player pick a mode: on the start screen, and by a dialog on the others. */
export class ModePicker extends Controller<Seam> {
  readonly #panel: Panel = {
    name: 'mode-picker',
    title: 'newGame',
    body: (picture) => this.#buttons(picture, SOLO_MODES),
  };

  /** The page's own message has no modes under it. */
  onStartScreen(picture: Picture): Rendered {
    const hasOwnMessage = this.host.querySelector(':scope > [slot=ready]') !== null;
    return picture.choosesMode && !picture.hasOwnSetup && !hasOwnMessage
      ? this.#buttons(picture, FIRST_MODES)
      : nothing;
  }

  link({ choosesMode, status, source, texts }: Picture): Rendered {
    if (!choosesMode || status === 'ready' || source !== 'player') return nothing;
    return button(texts.words.modes, () => this.core.dialogs.open(this.#panel));
  }

  /** It listens in the capture phase, because the dialog stops key events from bubbling. */
  connect({ signal }: Connection): void {
    this.host.shadowRoot?.addEventListener('keydown', stepThroughModes as EventListener, {
      signal,
      capture: true,
    });
  }

  /** Each button starts a game in its mode. */
  #buttons({ game, texts, commands }: Picture, modes: ModeName[]): TemplateResult {
    const bests = this.core.records?.bests(modes);
    const buttons = modes.map((mode, index) => {
      const goal = this.core.choices?.goalIn(mode);
      const about = goal
        ? goalsInWords(readGoals(goal), texts.words, texts)
        : texts.words[aboutName(mode)];
      const best = bests?.[index];
      const play = (): void => commands.startIn(mode);
      return html`<button
        part="button"
        type="button"
        aria-current=${mode === game.setup.mode}
        @click=${firstClick(play)}
      >
        ${texts.words[mode]}
        <small>${about}${best ? html`<i>${texts.words.best} ${best}</i>` : nothing}</small>
      </button>`;
    });
    return html`<div class="modes">${buttons}</div>`;
  }
}
