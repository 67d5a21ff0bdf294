import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { PieceType } from '../../../engine/index.js';
import { miniPiece, standardPiece } from '../../../kit/cells/cells.js';
import {
  isPattern,
  keysOf,
  MAX_SIZE,
  MIN_SIZE,
  PIECE_TYPES,
  THINGS,
  writeGoals,
} from '../../../kit/parsers.js';
import type { Goal, Thing } from '../../../kit/parsers.js';
import { targetOf } from '../../../kit/tag/target.js';
import { nameOfThing } from '../../../kit/texts/goal.js';
import { changed, goalsOf, resized } from '../drawing/edits.js';
import { button, noticeAt, numberField, select, textIn } from './controls.js';
import type { Scene } from './controls.js';

// The controls for a page's queue, hold, goal and size.

const SIZES: [number, number] = [MIN_SIZE, MAX_SIZE];
const COUNTS: [number, number] = [1, 999_999_999];
const CROSS = 'M6 6l12 12M18 6L6 18';
const BACKSPACE = 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6';

/** The last piece of a queue, or the last group of each line of a pattern, such as `[SZ]p2`. */
const LAST_TERM = /,?(\[[^\]]*\]|[^,;])(p\d+|!)?(?=;|$)/g;

function queue(scene: Scene): TemplateResult {
  const { desk, words } = scene;
  const { page, notice } = desk;
  const type = (text: string): unknown =>
    desk.attempt('queue', () => desk.draft(changed(desk.page, { queue: text })));
  const set = (text: string): unknown => type(text) && desk.keep();
  const add = (letter: string): unknown =>
    set(page.queue.replace(/;|$/g, (end) => (isPattern(page.queue) ? `,${letter}` : letter) + end));
  // The field keeps what was typed, for as long as that is this queue or is being mended.
  const follow = (element?: Element): void => {
    const field = element as HTMLTextAreaElement | undefined;
    const isTyped = field?.matches(':focus') && field.dataset.queue === page.queue;
    if (field && !isTyped && notice?.place !== 'queue') {
      // Lines of bare letters would read back as one queue.
      const lines = page.queue.replaceAll(';', '\n');
      field.value = changed(page, { queue: lines }).queue === page.queue ? lines : page.queue;
    }
  };
  const onInput = (event: Event): void => {
    type(textIn(event));
    targetOf(event).dataset.queue = desk.page.queue;
  };
  return html`<label class="line"
      ><span>${words.queue}</span>
      <textarea
        ${ref(follow)}
        class="code"
        rows=${Math.min(4, page.queue.split(';').length)}
        dir="ltr"
        placeholder="TIO · T,*p4"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        aria-invalid=${notice?.place === 'queue'}
        @input=${onInput}
        @change=${(): void => desk.keep()}
      ></textarea>
    </label>
    <div class="group pieces" role="group" aria-label=${words.queue}>
      ${PIECE_TYPES.map(
        (letter) =>
          html`<button
            part="button"
            type="button"
            aria-label="+ ${letter}"
            @click=${(): unknown => add(letter)}
          >
            ${miniPiece(standardPiece(letter))}
          </button>`,
      )}
      ${button(words.removeLast, () => set(page.queue.replace(LAST_TERM, '')), {
        path: BACKSPACE,
        isOff: !page.queue,
      })}
    </div>
    ${noticeAt('queue', scene)}`;
}

function goal({ desk, words }: Scene): TemplateResult {
  const { page } = desk;
  const goals = goalsOf(page);
  const unused = keysOf(THINGS).filter(
    (thing) =>
      !goals.some((each) => each.thing === thing) && (thing !== 'target' || page.target.length > 0),
  );
  const set = (all: Goal[]): void => desk.edit(changed(page, { goal: writeGoals(all) || null }));
  const options = (things: Thing[]): [string, string][] =>
    things.map((thing) => [thing, nameOfThing(thing, words)]);

  const part = (own: Goal): TemplateResult => {
    const replace = (...others: Goal[]): void =>
      set(goals.flatMap((each) => (each === own ? others : each)));
    const name = nameOfThing(own.thing, words);
    const isTarget = own.thing === 'target';
    return html`<div class="part">
      ${select(words.target, options([own.thing, ...unused]), own.thing, (thing) =>
        replace({ thing: thing as Thing, count: thing === 'target' ? 1 : own.count }),
      )}
      ${isTarget ? nothing : html`× ${numberField(name, own.count, COUNTS, (count) => replace({ ...own, count }))}`}
      ${
        isTarget && goals.length === 1
          ? nothing
          : button(`${words.removeGoal}: ${name}`, () => replace(), { path: CROSS })
      }
    </div>`;
  };
  return html`<div class="line" role="group" aria-label=${words.target}>
    <span aria-hidden="true">${words.target}</span>
    <div class="parts">
      ${goals.map(part)}
      ${select(words.addGoal, [['', `+ ${words.addGoal}`], ...options(unused)], '', (thing) =>
        set([...goals, { thing: thing as Thing, count: 1 }]),
      )}
    </div>
  </div>`;
}

export function task(scene: Scene): TemplateResult {
  const { desk, words } = scene;
  const { page } = desk;
  const pieces = PIECE_TYPES.map((type): [string, string] => [type, type]);
  const size = (name: 'rows' | 'cols'): TemplateResult =>
    html`<label
      ><span>${words[name]}</span>
      ${numberField(words[name], page[name], SIZES, (count) => desk.edit(resized(page, { ...page, [name]: count })))}
    </label>`;
  return html`<section>
    ${queue(scene)} ${goal(scene)}
    <div class="fields">
      <label
        ><span>${words.hold}</span>
        ${select(words.hold, [['', '–'], ...pieces], page.held ?? '', (held) =>
          desk.edit(changed(page, { held: held as PieceType })),
        )}
      </label>
      ${size('rows')} ${size('cols')}
    </div>
  </section>`;
}
