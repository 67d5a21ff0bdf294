import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { WholePosition } from '../../fumen/positions/index.js';
import type { Problem } from '../../kit/parsers.js';
import type { Connection } from '../../kit/tag/connection.js';
import { reflectName } from '../../kit/tag/form-name.js';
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
import type { Draft } from './exchange/draft.js';
import { draftOf } from './exchange/start.js';
import { writeValue } from './exchange/value.js';
import { Opener } from './opener.js';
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
 *   was bad, `for` names no game, or the link in the page's address is damaged.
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
  readonly #opener = new Opener(this, {
    draft: (): Draft => draftOf(this, this.judged.values),
    desk: (draft): Desk => this.#deskOf(draft),
  });
  #wasWritten = false;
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
    this.#set(this.#opener.opened.draft.start);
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
    if (this.hasUpdated && (name === 'value' || name === 'position')) this.#take(name);
    else if (!this.hasUpdated || (isNew && STARTING.includes(name))) this.#opener.reconsider();
  }

  /** @internal */
  protected override settingsChanged(name?: keyof Values): void {
    if (name === 'name' && this.isConnected) this.#tellForm();
  }

  /** @internal */
  protected override otherProblems(): Problem[] {
    const message = this.#opener.linkFault;
    return message ? [{ setting: 'link', value: this.ownerDocument.URL, message }] : [];
  }

  /** @internal */
  protected override connect({ window, signal }: Connection): void {
    // Its id, which names its draft and its link, may have come after a first read.
    if (!this.hasUpdated) this.#opener.reconsider();
    const followLink = (event: HashChangeEvent): void => {
      this.#opener.follow(event);
      this.requestUpdate();
    };
    window.addEventListener('hashchange', followLink, { signal });
    // Firefox and Safari send a paste to the body, unless a field has the focus.
    window.document.addEventListener('paste', (event) => this.#onPaste(event), { signal });
    // A comment that is still being typed is part of the draft.
    window.addEventListener('pagehide', () => this.#desk.keep(), { signal });
  }

  /** @internal */
  protected override disconnect(): void {
    this.#checker.stop();
  }

  protected override render(): TemplateResult {
    const [desk, check] = [this.#desk, this.#check];
    const { linkFault } = this.#opener;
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
      ${linkFault ? html`<p class="fault" role="alert" lang="en">${linkFault}</p>` : nothing}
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
    return this.#opener.opened.desk;
  }

  get #check(): Check | undefined {
    return this.isConnected ? this.#checker.of(this.#desk.page) : undefined;
  }

  get #shown(): WholePosition {
    const { step, page } = this.#desk;
    return this.#check?.steps[step ?? -1] ?? page;
  }

  /** Undo leads from a stored drawing back to the start. */
  #deskOf(draft: Draft): Desk {
    const desk = new Desk(draft.start, {
      input: (): void => {
        this.#tellForm();
        this.messenger.fire('input', {}, false);
      },
      change: (): void => {
        this.#opener.opened.draft.save(this.#desk.drawing, true);
        this.messenger.fire('change', {}, false);
      },
      turn: (): void => void this.#opener.opened.draft.saveInTab(this.#desk.drawing),
      redraw: (): void => this.requestUpdate(),
    });
    for (const drawing of draft.open()) desk.restore(drawing);
    return desk;
  }

  /** A bad value changes nothing, and is reported with the next update. */
  #take(name: 'value' | 'position'): void {
    const { values, problems } = judge<Values>(SETTINGS, { [name]: this.written[name] });
    const { desk, draft } = this.#opener.opened;
    const given = values.value ?? (values.position && [values.position]);
    // A framework writes null for a value that it does not have yet.
    if (problems.length > 0 || (given ? !draft.takes(given) : !this.#wasWritten)) return;
    this.#wasWritten = true;
    const { pages, index } = desk.drawing;
    const written = given ?? startingPages(this.judged.values);
    if (name === 'value') this.#set({ pages: written, index: 0 });
    else this.#set({ pages: pages.map((page, at) => (at === index ? written[0] : page)), index });
  }

  #set(drawing: Drawing): void {
    const { desk, draft } = this.#opener.opened;
    if (!desk.set(drawing)) return;
    this.#tellForm();
    draft.save(drawing, false);
  }

  #tellForm(): void {
    const { name } = this;
    reflectName(this, name);
    if (name !== null) this.#internals?.setFormValue?.(this.value);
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
