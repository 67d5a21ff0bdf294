import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { WholePosition } from '../../fumen/positions/index.js';
import type { Problem } from '../../kit/parsers.js';
import { ownerOf } from '../../kit/store.js';
import type { Connection } from '../../kit/tag/connection.js';
import { judge } from '../../kit/tag/settings.js';
import { Tag } from '../../kit/tag/tag.js';
import { targetOf } from '../../kit/tag/target.js';
import { copyOf } from '../../kit/tag/written.js';
import { languageOf, localized } from '../../kit/texts/language.js';
import { Numbers } from '../../kit/texts/numbers.js';
import { setVariables } from '../../kit/theme/variables.js';
import { gameFor, noGameAt } from '../is-game.js';
import { Canvas } from './board/canvas.js';
import { undoByKey } from './board/keys.js';
import { Checker } from './checker.js';
import type { Check } from './checker.js';
import { Desk } from './desk.js';
import type { Drawing } from './drawing/history.js';
import { Draft } from './exchange/draft.js';
import { linkedValue } from './exchange/link.js';
import { readValue, writeValue } from './exchange/value.js';
import { sharing } from './panels/sharing.js';
import { task } from './panels/task.js';
import { layers, pageControls, palette, tools, transforms } from './panels/tools.js';
import { verdict } from './panels/verdict.js';
import type { EditorProperties } from './properties.js';
import { SETTINGS, STARTING, startingPages } from './settings.js';
import type { Values } from './settings.js';
import { ENGLISH } from './strings.js';
import { STYLES } from './styles.js';
import { tryIn } from './try-it.js';

/** The editor's own events, by name. */
export interface TetrisEditorEventMap {
  input: CustomEvent<object>;
  change: CustomEvent<object>;
  'config-error': CustomEvent<Problem>;
}

export interface TetrisEditor extends EditorProperties {}

/** These have an undo and a paste of their own. */
const TEXT_FIELD = 'textarea, [type=number]';

/**
 * Draws positions, checks whether they can be solved, and shares them.
 *
 * @tagname tetris-editor
 *
 * @fires {TetrisEditorEventMap['input']} input - `{}`. A person has changed `value`, perhaps in the
 *   middle of a stroke.
 * @fires {TetrisEditorEventMap['change']} change - `{}`. A person has finished a change.
 * @fires {TetrisEditorEventMap['config-error']} config-error - `{setting, value, message}`. A setting
 *   was bad, or `for` names no game.
 *
 * @csspart board - The grid of cells.
 * @csspart cell - One cell, with the same further names as in the game.
 * @csspart button - Every button.
 */
export class TetrisEditor extends Tag<Values, TetrisEditorEventMap> {
  /** @ignore */
  static formAssociated = true;

  readonly #internals: Partial<ElementInternals> | undefined = this.attachInternals?.();
  readonly #canvas = new Canvas();
  readonly #checker = new Checker(() => this.requestUpdate());
  #made: Desk | undefined;
  /** What the drawing began as. A form's reset goes back to it. */
  #start: readonly WholePosition[] = [];
  /** Whether a starting setting has changed since the first render. */
  #hasNewStart = false;
  #isDisabled = false;

  static {
    this.declare<Values>({ settings: SETTINGS, styles: STYLES });
  }

  /** All pages, as positions. */
  get pages(): WholePosition[] {
    return copyOf(this.#desk.drawing.pages) as WholePosition[];
  }

  /**
   * Whether the page's goal can be met: `solved`, `impossible` or `unknown`. Null while that is being
   * worked out, or if there is no goal. A pattern is `impossible` if any of its queues is.
   */
  get solvable(): 'solved' | 'impossible' | 'unknown' | null {
    return this.#check?.verdict?.result ?? null;
  }

  /** @internal */
  protected formResetCallback(): void {
    this.#set({ pages: this.#start, index: 0 });
  }

  /** @internal */
  protected formDisabledCallback(isDisabled: boolean): void {
    this.#isDisabled = isDisabled;
    this.requestUpdate();
  }

  /** @internal */
  protected override readSetting(name: keyof Values): unknown {
    if (name === 'value') return writeValue(this.#desk.drawing.pages);
    return name === 'position' ? this.#desk.page : super.readSetting(name);
  }

  /** @internal */
  protected override settingWritten(name: keyof Values, isNew: boolean): void {
    if (!this.hasUpdated) this.#made = undefined;
    else if (name === 'value' || name === 'position') this.#take(name);
    else if (isNew && STARTING.includes(name)) this.#hasNewStart = true;
  }

  /** @internal */
  protected override settingsChanged(name?: keyof Values): void {
    if (name === 'name' && this.isConnected) this.#tellForm();
  }

  /** @internal */
  protected override connect({ window, signal }: Connection): void {
    // Its id, which names its draft and its link, may have come after a first read.
    if (!this.hasUpdated) this.#made = undefined;
    window.addEventListener('hashchange', () => this.#followLink(), { signal });
    // Firefox and Safari send a paste to the body, unless a field has the focus.
    window.document.addEventListener('paste', (event) => this.#onPaste(event), { signal });
    window.addEventListener('pagehide', () => this.#desk.history.canUndo && this.#save(), {
      signal,
    });
  }

  /** @internal */
  protected override disconnect(): void {
    this.#checker.stop();
  }

  protected override render(): TemplateResult {
    const [desk, check] = [this.#desk, this.#check];
    const { words, dir } = localized(ENGLISH, this);
    const scene = { desk, words, numbers: new Numbers(languageOf(this)) };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!targetOf(event).matches(TEXT_FIELD) && undoByKey(desk, event)) event.preventDefault();
    };
    return html`<div
      class="root ${this.theme} ${this.skin}"
      dir=${dir}
      ?inert=${this.#isDisabled}
      @input=${(event: Event): void => event.stopPropagation()}
      @keydown=${onKeyDown}
    >
      <div class="desk">
        <div class="easel">
          ${layers(scene)}
          <div class="toolbar">${tools(scene)}</div>
          ${palette(scene)}
          <div class="frame">${this.#canvas.render(desk, this.#shown, words)}</div>
          ${transforms(scene)}
        </div>
        <div class="sheet">
          ${verdict(scene, check)} ${task(scene)}
          <section>${pageControls(scene)}</section>
          ${sharing(scene, this, this.for ? (): void => this.#try() : undefined)}
          <p id="how" class="note">${words.editorKeys}</p>
        </div>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { rows, cols } = this.#shown;
    setVariables(this.renderRoot.querySelector('.root') as HTMLElement, { rows, cols });
    this.#tellForm();
    super.updated();
  }

  get #desk(): Desk {
    const desk = (this.#made ??= this.#firstDesk());
    if (this.#hasNewStart) {
      this.#hasNewStart = false;
      desk.set(this.#startWith(startingPages(this.judged.values)));
    }
    return desk;
  }

  get #check(): Check | undefined {
    return this.isConnected ? this.#checker.of(this.#desk.page) : undefined;
  }

  get #shown(): WholePosition {
    const { step, page } = this.#desk;
    return this.#check?.steps[step ?? -1] ?? page;
  }

  get #draft(): Draft | undefined {
    const owner = ownerOf(this, this.id);
    return owner === null ? undefined : new Draft(owner, this.#start);
  }

  #firstDesk(): Desk {
    const { values } = this.judged;
    const [first, ...others] = values.value ?? startingPages(values);
    const { pages, fault } = this.#linked;
    const desk = new Desk(this.#startWith(pages ?? [values.position ?? first, ...others]), {
      input: (): void => {
        this.#tellForm();
        this.messenger.fire('input', {}, false);
      },
      change: (): void => {
        this.#save();
        this.messenger.fire('change', {}, false);
      },
      redraw: (): void => this.requestUpdate(),
    });
    if (fault) desk.notice = { place: 'paste', fault };
    return desk;
  }

  /** The drawing for a new start: those pages, or what was made of them before. */
  #startWith(pages: readonly WholePosition[]): Drawing {
    this.#start = pages;
    return this.#draft?.read() ?? { pages, index: 0 };
  }

  get #linked(): { pages?: WholePosition[]; fault?: string } {
    const value = linkedValue(this);
    try {
      return { pages: value ? readValue(value) : undefined };
    } catch (error) {
      return { fault: (error as Error).message };
    }
  }

  #followLink(): void {
    const { pages, fault } = this.#linked;
    if (pages) this.#desk.set(this.#startWith(pages));
    if (fault) this.#desk.tell({ place: 'paste', fault });
  }

  /** A bad value changes nothing, and is reported with the next update. */
  #take(name: 'value' | 'position'): void {
    const { values, problems } = judge<Values>(SETTINGS, { [name]: this.written[name] });
    if (problems.length > 0) return;
    const { pages, index } = this.#desk.drawing;
    const start = (): WholePosition[] => startingPages(this.judged.values);
    if (name === 'value') return this.#set({ pages: values.value ?? start(), index: 0 });
    this.#set({
      pages: pages.map((page, at) => (at === index ? (values.position ?? start()[0]) : page)),
      index,
    });
  }

  #set(drawing: Drawing): void {
    this.#desk.set(drawing);
    this.#tellForm();
    this.#save();
  }

  #save(): void {
    this.#draft?.write(this.#desk.drawing);
  }

  /** The browser reads the name from the attribute alone, and frameworks set the property. */
  #tellForm(): void {
    const { name } = this;
    if (name === null) return this.removeAttribute('name');
    if (name !== this.getAttribute('name')) this.setAttribute('name', name);
    this.#internals?.setFormValue?.(this.value);
  }

  #onPaste(event: ClipboardEvent): void {
    const focused = this.shadowRoot?.activeElement;
    if (!focused || focused.matches(TEXT_FIELD)) return;
    event.preventDefault();
    this.#desk.open(event.clipboardData?.getData('text') ?? '');
  }

  #try(): void {
    const game = gameFor(this, this.for);
    if (game) this.#desk.attempt('share', () => tryIn(game, this.#desk.page));
    else this.messenger.report(noGameAt(this.for));
  }
}
