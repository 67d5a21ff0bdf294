import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Limits, Step } from '../../bot/coaching/index.js';
import type { Strings, TetrisGame } from '../../element/index.js';
import type { Action } from '../../engine/index.js';
import { icon, ICONS } from '../../kit/icons.js';
import { namesOf, pressOf } from '../../kit/texts/keys.js';
import { fill } from '../../kit/texts/locale.js';
import { Texts } from '../../kit/texts/texts.js';
import type { CoachStrings } from './strings.js';

/** How to name the controls of one player. */
export interface Hands {
  game: TetrisGame;
  words: CoachStrings;
  isTouch: boolean;
}

const STEERING = [
  'left',
  'right',
  'rotateRight',
  'rotateLeft',
  'rotate180',
  'softDrop',
  'hold',
] as const;

const GESTURES: Partial<Record<Action, keyof Strings>> = {
  left: 'drag',
  right: 'drag',
  rotateRight: 'tap',
  softDrop: 'dragDown',
  hardDrop: 'flickDown',
  hold: 'flickUp',
};

/** The touch buttons have every action, and gestures only some. */
export function limitsOf({ game, isTouch }: Omit<Hands, 'words'>): Limits {
  const { keyMap, touchControls, softDropFactor } = game;
  const has = (action: Action): boolean =>
    isTouch ? touchControls !== 'off' || action in GESTURES : keyMap[action].length > 0;
  return {
    lacks: STEERING.filter((action) => !has(action)),
    sinksAtOnce: !isTouch && softDropFactor === 'instant',
  };
}

/** Whether a key does something in the well, and nothing on a button. */
export function isGamesKey(event: KeyboardEvent, { keyMap }: TetrisGame): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || [' ', 'Enter', 'Tab', 'Shift'].includes(key)) return false;
  const bound = Object.values(keyMap).flat();
  return namesOf(pressOf(event)).some((name) => bound.includes(name));
}

/** The steps in the player's own keys, or with the touch buttons' signs and the gestures. */
export function stepList(steps: Step[], { game, words, isTouch }: Hands): TemplateResult {
  const { strings, keyMap, touchControls } = game;
  const texts = new Texts(strings, game);
  const items = steps.map(({ action, times, isHeld }) => {
    const key = keyMap[action].at(0);
    const sign = html`<kbd translate="no"
      >${isTouch || !key ? icon(ICONS[action]) : texts.key(key)}</kbd
    >`;
    const [before, after] = isHeld ? fill(words.keepDown, '\0').split('\0') : [];
    const gesture = isTouch && GESTURES[action];
    const hasSign = !(gesture && touchControls === 'off');
    // A tap may drop more than one row, so a drop that ends in the air is given in rows.
    const count =
      action === 'softDrop' ? ` ${words.rows} × ${times}` : times > 1 ? ` ×${times}` : '';
    const way = gesture ? html`<span class="gesture"> (${strings[gesture]})</span>` : '';
    return html`<li>
      <span>${before}${hasSign ? sign : ''}${after}${isHeld ? '' : count}</span>
      <small class=${gesture && hasSign ? 'by-touch' : ''}>${strings[action]}${way}</small>
    </li>`;
  });
  return html`<ol class="steps">
    ${items}
  </ol>`;
}
