import { html, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Analysis } from '../../../bot/coaching/index.js';
import { fill } from '../../../kit/texts/locale.js';
import type { CoachStrings } from '../strings.js';
import type { Review } from './review.js';

/** The plot is 100 units high. A line that is cleared takes this many of them, from the top. */
const LINE = 5;

/** The stack's height from the floor, and clears from the top. A hidden slider serves the keyboard. */
export function plot(
  { end, cursor }: Review,
  { points, rows, findings = [] }: Analysis,
  words: CoachStrings,
  seek: (index: number) => void,
): TemplateResult {
  const last = Math.max(1, points.length - 1);
  const outline = points.map(
    ({ height }, index) => `${index} ${100 - Math.min(100, (100 * height) / rows)}`,
  );
  const clears = points.map(({ lines }, index) => {
    const count = (points.at(index + 1)?.lines ?? end.lines) - lines;
    return count > 0 ? `M${index} 0v${count * LINE}` : '';
  });
  const upright = (index: number): string => `M${index} 0v100`;
  const marks = svg`<path class="stack" d=${`M0 100L${outline.join('L')}V100z`} />
    <path class="clears" d=${clears.join('')} />
    <path class="faults" d=${findings.map(({ piece }) => upright(piece - 1)).join('')} />
    <path class="cursor" d=${cursor === undefined ? '' : upright(cursor)} />`;
  const seekFrom = (plotted: Element, index: number): void => {
    seek(Math.max(0, Math.min(points.length - 1, index)));
    // A replay that begins takes the focus.
    plotted.parentElement?.querySelector('input')?.focus({ preventScroll: true });
  };
  const onInput = ({ target }: Event): void => {
    const slider = target as HTMLInputElement;
    seekFrom(slider, slider.valueAsNumber);
  };
  // The slider would say nothing of a click on the value that it has already.
  const onPointer = (event: PointerEvent): void => {
    const picture = event.currentTarget as SVGSVGElement;
    if (event.type === 'pointerdown' && event.button === 0) {
      picture.setPointerCapture(event.pointerId);
    }
    if (!picture.hasPointerCapture(event.pointerId)) return;
    const { x } = new DOMPoint(event.clientX, 0).matrixTransform(picture.getScreenCTM()?.inverse());
    seekFrom(picture, Math.round(x));
  };
  return html`<label class="plot">
    <small>${words.plot}</small>
    <svg
      viewBox="0 0 ${last} 100"
      preserveAspectRatio="none"
      aria-hidden="true"
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
    >
      ${marks}
    </svg>
    <input
      type="range"
      max=${points.length - 1}
      .value=${live(`${cursor ?? points.length - 1}`)}
      aria-valuetext=${fill(words.pieceNumber, (cursor ?? points.length - 1) + 1)}
      @input=${onInput}
    />
  </label>`;
}
