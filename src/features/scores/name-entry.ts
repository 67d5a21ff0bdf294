import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { button } from '../../element/view/buttons.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Panel, Picture } from '../../element/view/picture.js';
import { isWord } from '../../engine/options/parsers.js';
import { targetOf } from '../../kit/tag/target.js';
import { isComposing, namesOf } from '../../kit/texts/keys.js';
import type { KeyPress } from '../../kit/texts/keys.js';
import { sentences } from '../../kit/texts/sentences.js';
import { lettersOf, NAME_LIMIT } from './names.js';
import type { Scores } from './scores.js';

/** The keys that can open the name. A board takes the first that no action, and no other board, has. */
const KEYS = ['n', 'm', 'F2', 'F4'];

/** Shows the last game's name, and has a dialog in which to change it. No other place takes letters. */
export class NameEntry extends Controller<Seam> implements Panel {
  readonly name = 'naming';
  readonly title = 'name';
  readonly main = 'save';
  readonly hasFields = true;
  readonly #scores: Scores;
  #typed = '';
  /** The dialog that it was opened from. */
  #returnTo: Panel | undefined;
  /** What is to get the focus after the next render. */
  #focusDue: 'field' | 'screen' | undefined;

  constructor(core: Seam, scores: Scores) {
    super(core);
    this.#scores = scores;
  }

  /** The place and the name, with a button. */
  row({ texts, dialog, status }: Picture): Rendered {
    const { last } = this.#scores;
    if (!last) return nothing;
    const { words } = texts;
    const key = !dialog && status === 'over' ? this.#key : undefined;
    const label = last.name ? words.changeName : words.addName;
    const news = last.isStored ? (last.isRenamed ? `✓ ${words.saved}` : '') : words.notSaved;
    const facts = [
      last.place && texts.fill('place', last.place),
      status !== 'over' && last.measure,
    ].filter(Boolean);
    const lead = [...facts, ...(last.name ? [''] : [])].join(' · ');
    return html`<div class="name">
      <p>
        <span .textContent=${lead}></span>
        <bdi translate="no" .textContent=${last.name}></bdi>
      </p>
      ${button(label, () => this.#open(), '', '', key && texts.key(key))}
      <small role="status" class="saved" .textContent=${news}></small>
    </div>`;
  }

  /** As "No. 1. Add your name: N". */
  inWords({ texts }: Picture): string {
    const [{ last }, key] = [this.#scores, this.#key];
    if (!last) return '';
    const label = last.name ? texts.words.changeName : texts.words.addName;
    return sentences(
      last.place > 0 && texts.fill('place', last.place),
      key && `${label}: ${texts.key(key)}`,
    );
  }

  takesKey(press: KeyPress): boolean {
    const key = this.#key;
    // A page's own message may stand in the row's place.
    const isShown =
      this.host.shadowRoot?.querySelector<HTMLSlotElement>('slot[name=over]')?.assignedNodes()
        .length === 0;
    if (this.session.status !== 'over') return false;
    if (!key || !isShown || !this.#scores.last || !this.core.input.isAtRest) return false;
    if (this.session.source === 'replay' || !namesOf(press).includes(key.toLowerCase())) {
      return false;
    }
    this.#open();
    return true;
  }

  opened(): void {
    this.#typed = this.#scores.last?.name ?? '';
    this.#focusDue = 'field';
  }

  body({ texts }: Picture): TemplateResult {
    const { last } = this.#scores;
    const count = `${texts.number(lettersOf(this.#typed).length)}/${texts.number(NAME_LIMIT)}`;
    const onInput = (event: Event): void => this.#onInput(event as InputEvent);
    return html`<label>
      <b .textContent=${last?.place ? texts.fill('yourName', last.place) : texts.words.addName}></b>
      <span>
        <input
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="done"
          placeholder=${texts.words.anonymous}
          @input=${onInput}
          @compositionend=${onInput}
          @keydown=${(event: KeyboardEvent): void => this.#onKeyDown(event)}
        />
        <small translate="no">${count}</small>
      </span>
    </label>`;
  }

  closed(isConfirmed: boolean): void {
    if (isConfirmed) this.#scores.rename(this.#typed);
    this.#focusDue = 'screen';
  }

  updated(): void {
    const { dialogs } = this.core;
    const root = this.host.shadowRoot;
    const due = this.#focusDue;
    this.#focusDue = undefined;
    if (due === 'field') {
      const field = root?.querySelector<HTMLInputElement>('.naming input');
      if (field) field.value = this.#typed;
      field?.focus();
      field?.select();
    } else if (
      due &&
      !dialogs.panel &&
      this.session.status !== 'playing' &&
      this.core.isConnected
    ) {
      if (this.#returnTo) dialogs.open(this.#returnTo);
      else root?.querySelector<HTMLElement>('.card .primary')?.focus({ preventScroll: true });
    }
  }

  get #key(): string | undefined {
    const { values, company } = this.core;
    const bound = [values.keyMap, company.keys ?? {}].flatMap((map) => Object.values(map).flat());
    const isFree = (key: string): boolean =>
      !bound.some((name) => [key, `Key${key}`].some((each) => isWord(name, each.toLowerCase())));
    return KEYS.filter(isFree).at(company.seat ?? 0);
  }

  #open(): void {
    this.#returnTo = this.core.dialogs.panel;
    this.core.dialogs.open(this);
  }

  #onInput(event: InputEvent): void {
    const field = targetOf<HTMLInputElement>(event);
    // `maxlength` would count an emoji as several letters.
    this.#typed = lettersOf(field.value.trimStart()).join('');
    if (!event.isComposing && this.#typed !== field.value) field.value = this.#typed;
    this.host.requestUpdate();
  }

  /** Left to the form, Enter would go on to press the button that gets the focus next. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    if (!event.repeat) this.core.dialogs.close(true);
  }
}
