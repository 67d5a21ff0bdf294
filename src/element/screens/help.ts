import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { icon, ICONS } from '../../kit/icons.js';
import { codeThatTypes } from '../../kit/texts/keyboard-layout.js';
import { actionFor, actionsIn } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import type { Strings } from '../strings.js';
import type { Picture } from '../view/picture.js';

// What the keys, gestures and touch buttons do.

/** A question's name comes from the feature that answers it. */
export const nameOfAction = ({ texts }: Picture, action: ElementAction): string =>
  texts.words[action as keyof Strings];

/** The names of an action's keys. */
export function keyLabels({ values: { keyMap }, texts }: Picture, action: ElementAction): string[] {
  // On some layouts a letter is typed by a place that steers, and so does nothing else.
  const works = (key: string): boolean => {
    const code = codeThatTypes(key);
    return !code || actionFor(keyMap, { key, code, shiftKey: false }) === action;
  };
  return keyMap[action].filter(works).map((key) => texts.key(key));
}

/** Each action of the rule set with the names of its keys, if it has any that work. */
function keysInForce(picture: Picture): [string, string[]][] {
  return actionsIn(picture)
    .filter((action) => !(picture.values.without as string[]).includes(action))
    .map((action): [string, string[]] => [
      nameOfAction(picture, action),
      keyLabels(picture, action),
    ])
    .filter(([, keys]) => keys.length > 0);
}

/** One line of key help, to be read out. */
export const keyHelp = (picture: Picture): string =>
  keysInForce(picture)
    .map(([action, keys]) => `${action}: ${keys.join(', ')}`)
    .join('. ');

export function keyList(picture: Picture): TemplateResult {
  return html`<dl class="keys">
    ${keysInForce(picture).map(
      ([action, keys]) =>
        html`<dt>${action}</dt>
          <dd translate="no">${keys.map((key) => html`<kbd>${key}</kbd>`)}</dd>`,
    )}
  </dl>`;
}

const GESTURES = [
  ['drag', 'left', 'right'],
  ['tap', 'rotateRight'],
  ['dragDown', 'softDrop'],
  ['flickDown', 'hardDrop'],
  ['flickUp', 'hold'],
] as const;

export function touchHelp({ game: { moves }, texts: { words } }: Picture): TemplateResult {
  return html`<ul class="gestures">
      ${GESTURES.filter(([, action]) => moves.includes(action)).map(
        ([gesture, ...actions]) =>
          html`<li>
            <b>${words[gesture]}</b>${actions.map((action) => words[action]).join(', ')}
          </li>`,
      )}
    </ul>
    <ul class="legend">
      ${moves.map((action) => html`<li>${icon(ICONS[action])}${words[action]}</li>`)}
    </ul>`;
}
