import { createDiv } from '../cells.js';
import { cancel } from './cancel.js';

/** A rectangle in cells, from the top left of the well. */
export interface Area {
  col: number;
  row: number;
  cols?: number;
  rows?: number;
}

/** The class that gives an element the colour of a cell's letter. */
export const hueOf = (letter: string): string => `hue-${letter.toLowerCase()}`;

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

export function place({ style }: HTMLElement, { col, row, cols = 1, rows = 1 }: Area): void {
  for (const [name, cells] of Object.entries({ left: col, top: row, width: cols, height: rows })) {
    style.setProperty(name, `calc(${cells} * var(--_tg-cell))`);
  }
}

/** Makes shapes that play one animation, of transform and opacity, and then remove themselves. */
export class Sparks {
  readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  add(
    className: string,
    area: Area,
    frames: PropertyIndexedKeyframes | Keyframe[],
    timing: KeyframeAnimationOptions,
  ): void {
    const spark = createDiv(this.element, `spark ${className}`);
    place(spark, area);
    spark.animate(frames, timing).onfinish = (): void => spark.remove();
  }

  /** Throws a small shape in an arc `across` and `up`, to end `fall` lower. All are in its own sizes. */
  toss(
    className: string,
    area: Area,
    [across, up]: number[],
    fall: number,
    timing: KeyframeAnimationOptions,
  ): void {
    const spin = between(-280, 280);
    const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((time) => {
      const [x, y] = [across * time * (2 - time), fall * time ** 2 - 4 * up * time * (1 - time)];
      return {
        transform: `translate(${x * 100}%, ${y * 100}%) rotate(${spin * time}deg) scale(${1 - time * 0.65})`,
        opacity: Math.min(1, 2.5 * (1 - time)),
      };
    });
    this.add(className, area, frames, timing);
  }

  clear(): void {
    for (const spark of [...this.element.children]) {
      for (const animation of spark.getAnimations()) cancel(animation);
      spark.remove();
    }
  }
}
