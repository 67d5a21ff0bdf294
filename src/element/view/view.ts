import { html, nothing, render } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { WellPicture } from '../../engine/picture.js';
import { focusStop } from '../../kit/focus-stop.js';
import { targetOf } from '../../kit/tag/target.js';
import { askForLayout } from '../../kit/texts/keyboard-layout.js';
import { sentences } from '../../kit/texts/sentences.js';
import { setVariables } from '../../kit/theme/variables.js';
import { dangerOf } from '../board/danger.js';
import { wordsFor } from '../board/deed.js';
import type { Deed } from '../board/deed.js';
import { runs, statsPanel } from '../board/figures.js';
import { isPuzzle } from '../board/goal.js';
import { corner, emptyPanels, holdPanel, nextPanel, tools, touchButtons } from '../board/panels.js';
import { Previews } from '../board/previews.js';
import { teaching } from '../board/teaching.js';
import { Well } from '../board/well.js';
import { Sizing } from '../layout/sizing.js';
import { dialog } from '../screens/dialog-frame.js';
import { keyHelp } from '../screens/help.js';
import { endTitle, overlay } from '../screens/screens.js';
import type { Values } from '../settings/table.js';
import { refreshFields } from './fields.js';
import type { Picture } from './picture.js';

/** Keeps a touch in play from scrolling the page. Chromium ignores `touch-action` on a pseudo-element. */
const COVER = html`<div class="cover"></div>`;

/** What is shown over the stack and under the pieces. */
function notices(picture: Picture): unknown[] {
  const { game, status } = picture;

  const warns = status === 'playing' && !picture.isDecoration;
  return [
    warns && dangerOf(game) > 0 ? html`<div class="alarm"></div>` : nothing,
    // Each attack is a new element, which pulses again.
    warns && game.incoming > 0
      ? keyed(
          game.stats.received,
          html`<div class="threat ${game.due > 0 ? '' : 'waits'}">
            <b translate="no">▲ ${picture.texts.number(game.incoming)}</b>
          </div>`,
        )
      : nothing,
    picture.extras('stack'),
    teaching(picture),
  ];
}

function flagsOf(
  { values, status, source, isSelfPlaying, extras, canPause, game, fullScreen }: Picture,
  hasSide: boolean,
): string {
  const { theme, skin, touchControls, bare, cols } = values;
  const hasTools = (): boolean =>
    canPause || game.mode.puzzle || fullScreen === true || extras('tools').length > 0;
  const flags = [
    theme,
    skin,
    `is-${status}`,
    `touch-${isSelfPlaying ? 'off' : touchControls}`,

    !hasSide && hasTools() && 'sideless',
    bare && 'bare',
    cols === 'auto' && 'fills',
    source === 'player' && !isSelfPlaying && 'steerable',
    source === 'replay' && 'watching',

    ...extras('flags')
      .flat()
      .filter((flag) => typeof flag === 'string'),
  ];
  return flags.filter(Boolean).join(' ');
}

/** Everything that the player sees of one element. */
export class View {
  readonly well = new Well();
  readonly sizing: Sizing;
  readonly #host: HTMLElement;
  readonly #redraw: () => void;

  #picture: Picture | undefined;
  readonly #previews = new Previews();

  /** What the latest lock did, in words. */
  #news = '';

  /** What the parts around the well were last drawn from. */
  #frame: unknown[] = [];
  #isFrameNew = false;
  #help = '';
  /** Whether the poster covers the well and the panels, which are then left empty. */
  #isCovered = false;

  constructor(host: HTMLElement, redraw: () => void) {
    this.#host = host;

    this.#redraw = redraw;
    this.sizing = new Sizing(host, redraw);
  }

  /** `deed` is what has happened since the last drawing. */
  draw(well: WellPicture, deed: Deed | undefined, values: Values, isStill: boolean): void {
    this.well.draw(well, !values.noGhost, values.smooth && !isStill);
    this.#previews.draw(well, values.previews);
    if (!deed || !this.#picture) return;
    const { texts } = this.#picture;
    const news = Object.values(wordsFor(deed, texts)).filter(Boolean).join(', ');
    if (deed.lock || news) this.#news = news;
  }

  /** Ends whatever tells of the last deed. */
  forget(): void {
    this.#news = '';
  }

  render(picture: Picture, isCovered: boolean): TemplateResult {
    if (!isCovered && (this.#isCovered || !this.#picture)) this.#followLayout();
    this.#picture = picture;
    this.#isCovered = isCovered;
    this.#followFrame(picture);
    const { values, source } = picture;
    const decorative = picture.isDecoration;
    const showsButtons = !isCovered || values.touchControls === 'on' || !picture.usesKeyboard;
    const hasButtons =
      showsButtons &&
      !picture.isSelfPlaying &&
      values.touchControls !== 'off' &&
      source !== 'replay';
    // On a busy machine, Orca drops a polite result that follows the voice's assertive words.
    const status = html`<div
      class="unseen"
      role="status"
      aria-live=${picture.isSpoken ? 'assertive' : nothing}
      .textContent=${this.#announcement(picture)}
    ></div>`;
    // What is typed into the game is no business of a form around it.
    const contain = (event: Event): void => {
      if (this.#host.shadowRoot?.contains(targetOf(event))) event.stopPropagation();
    };
    return html`<div
      class="root ${flagsOf(picture, this.sizing.toolsSide(values) !== undefined)}"
      ?inert=${decorative || picture.isDisabled}
      @input=${contain}
    >
      <div class="sizers">
        <div class="sizer"></div>
        <div class="widener"></div>
      </div>
      <div class="inset">
        ${picture.extras('opening')}
        <div class="stage">
          ${COVER}
          <div class="fit">${COVER}${this.#game(picture)}</div>
          ${hasButtons ? guard([this.#frame], () => touchButtons(picture)) : picture.extras('bar')}
        </div>
        <div id="keys" hidden>${sentences(...picture.notes('describeWell'), this.#help)}</div>
        ${decorative ? nothing : status}
      </div>
      ${dialog(picture)}
    </div>`;
  }

  /** Call after each render. */
  rendered(): void {
    const picture = this.#picture;
    if (!picture) return;
    const { game, values, status } = picture;
    if (status !== 'playing') refreshFields(this.#host.shadowRoot as ShadowRoot);
    const root = this.well.element.closest('.root') as HTMLElement;
    const meter = this.well.element.nextElementSibling as HTMLElement;
    const incoming = Math.min(game.incoming, game.setup.rows);
    if (!this.#isCovered) render(notices(picture), this.well.notices);
    if (this.#isFrameNew) this.sizing.apply(root, picture);
    // Marks, such as a coach's hint, stand in for the target while there are any.
    if (this.#isFrameNew || game.setup.target) {
      this.well.drawMarks(values.marks.length > 0 ? values.marks : game.target, game.setup);
    }
    setVariables(meter, { incoming, due: Math.min(game.due, incoming) });
    setVariables(this.well.notices, { incoming, danger: 0.3 + 0.7 * dangerOf(game) });
  }

  /** The keyboard's layout may give a key another name. */
  #followLayout(): void {
    void askForLayout().then(
      () => this.#picture && keyHelp(this.#picture) !== this.#help && this.#redraw(),
    );
  }

  /** The well between its panels, under any screen. */
  #game(picture: Picture): TemplateResult {
    const { values, status, commands } = picture;
    // A page that hides the pause screen has hidden its Resume button too.
    const resumeIfNoScreen = (event: Event): void => {
      if (!targetOf(event).closest('.well')) return;
      const screen = this.#host.shadowRoot?.querySelector<HTMLElement>('.overlay');
      if (status === 'paused' && screen?.offsetWidth === 0) commands.resume();
    };

    const toolsSide = this.sizing.toolsSide(values);
    const toolsAt = (side: typeof toolsSide): unknown =>
      side === toolsSide && !picture.isDecoration ? tools(picture, side !== undefined) : nothing;
    const [left, right] = values.bare
      ? []
      : this.#isCovered
        ? emptyPanels(picture)
        : [
            [holdPanel(picture), toolsAt('left'), runs(picture), statsPanel(picture)],
            [nextPanel(picture, this.#previews.element), toolsAt('right')],
          ];
    return html`<div class="game" @click=${resumeIfNoScreen}>
      ${COVER}
      <div class="side">${left ?? nothing}</div>
      <div class="middle">${this.#middle(picture)} ${toolsAt(undefined)}</div>
      <div class="side">${right ?? nothing}</div>
      ${picture.isDecoration ? nothing : [overlay(picture), corner(picture)]}
    </div>`;
  }

  #middle(picture: Picture): TemplateResult {
    const { status, texts, beat } = picture;
    const decorative = picture.isDecoration;
    const isPlaying = status === 'playing';
    // Someone who plays by ear must not sit through every key before they hear of their piece.
    const isLearnt = picture.isSpoken && status !== 'ready';
    const label = picture.values.label ?? texts.words.gameLabel;
    // Each number is a new element, which lands afresh.
    const countdown = (): unknown =>
      keyed(
        beat,
        html`<div part="countdown" class="beat" translate="no" aria-hidden="true">
          ${texts.number(beat)}
        </div>`,
      );
    const deafNote = (): TemplateResult =>
      html`<p class="deaf ${picture.game.mode.waits ? 'high' : ''}">
        ${texts.words.clickToSteer}
      </p>`;
    return html`<div
        id="well"
        class="well"
        role="application"
        tabindex=${decorative ? nothing : 0}
        aria-label=${label}
        aria-describedby="keys"
        aria-activedescendant="focus-stop"
      >
        ${this.well.element}
        <div class="meter"></div>
        ${picture.isDeaf ? deafNote() : nothing}
        ${focusStop(label, texts.words.board, isLearnt ? '' : 'keys', picture.braille)}
      </div>
      ${isPlaying && beat > 0 ? countdown() : nothing} ${picture.extras('well')}`;
  }

  /** In play a render comes with every point scored, and most of them change only the figures. */
  #followFrame(picture: Picture): void {
    const { values, game, status, source, texts } = picture;
    const frame = [values, game.setup, status, source, texts.locale, this.sizing.version];
    this.#isFrameNew = status !== 'playing' || frame.some((part, at) => part !== this.#frame[at]);
    if (this.#isFrameNew) [this.#frame, this.#help] = [frame, keyHelp(picture)];
  }

  #announcement(picture: Picture): string {
    const { status, source, texts, game } = picture;
    // Of another's board, a listener needs only the garbage that it sends, and hears of that from their own.
    if (source === 'bot' || (picture.isOtherSpoken && !picture.isSpoken)) return '';
    if (status === 'over') {
      return sentences(
        endTitle(picture),
        !isPuzzle(game) && texts.fill('result', game.score),
        ...(picture.isSpoken ? picture.notes('describeResult') : []),
      );
    }
    if (picture.isDeaf && !picture.isSpoken) return texts.words.clickToSteer;
    if (status !== 'paused') return picture.isSpoken ? '' : this.#news;
    return sentences(
      texts.words.paused,
      picture.pauseReason && texts.words[picture.pauseReason],
      picture.isSpoken && `${texts.words.resume}: ${texts.words.keyEnter}`,
    );
  }
}
