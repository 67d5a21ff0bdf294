import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { nameOfAction } from '../../element/screens/help.js';
import {
  actionFor,
  actionsIn,
  ELEMENT_ACTIONS,
  isQuestion,
  MODE_WITH_EVERY_KEY,
  presetKeys,
} from '../../element/settings/key-map.js';
import type { ElementAction, KeyMap } from '../../element/settings/key-map.js';
import { targetOf } from '../../kit/tag/target.js';
import { CHORD, findKeys, positionOf, pressOf, usCharacter } from '../../kit/texts/keys.js';
import type { FormPicture } from './form-picture.js';

const USUAL = presetKeys('default', MODE_WITH_EVERY_KEY);

/**
 * R restarts and Backspace undoes in some modes only. A change is made to the keys of all modes at
 * once, and leaves those following the mode, so that R never comes to wipe an Endless game.
 */
function changeKeys({ choose, isSpoken }: FormPicture, change: (keys: KeyMap) => KeyMap): void {
  choose('keyMap', ({ mode }, keysIn) => {
    const [before, inAnyMode] = [keysIn(MODE_WITH_EVERY_KEY), keysIn('endless')];
    const keys = change(before);
    const stored = (action: 'restart' | 'undo' | 'redo'): unknown => {
      const [usual] = USUAL[action];
      const isForMode =
        presetKeys('default', mode)[action].length > 0 || keys[action].includes(usual);
      const isUsual = (key: string): boolean => positionOf(key) === positionOf(usual);
      const also = keys[action].filter((key) => !isUsual(key));
      const followsMode =
        keys[action].some(isUsual) && isForMode && !inAnyMode[action].some(isUsual);
      return followsMode ? { also } : keys[action];
    };
    // Questions that have no keys just now must not be stored as having none.
    const chosen = Object.entries(keys).filter(([action]) => isSpoken || !isQuestion(action));
    return {
      ...Object.fromEntries(chosen),
      restart: stored('restart'),
      undo: stored('undo'),
      redo: stored('redo'),
    };
  });
}

/**
 * A key is bound by its place. On Dvorak that would clash with shortcuts that follow their letter,
 * such as P for pause, so a key that types one, or lies in its US place, is bound by its letter.
 */
function nameFor(code: string, typed: string, keyMap: KeyMap): string {
  const letters = ['r', ...Object.values(keyMap).flat()];
  const usual = usCharacter(code) ?? typed;
  const clashes = typed !== usual && [typed, usual].some((letter) => letters.includes(letter));
  return clashes && /^[a-z]$/.test(typed) ? typed : code;
}

/** Whether a binding cannot stay beside the new `key`, which was pressed at `code`. */
function mustGiveWay(other: string, key: string, code: string): boolean {
  const isSameKey = positionOf(other) === positionOf(key) || (other === code && key.length === 1);
  // A Shift that does something of its own can start no chord.
  const isShiftAndChord =
    [key, other].every((each) => each.startsWith('Shift')) &&
    key.startsWith(CHORD) !== other.startsWith(CHORD);
  return isSameKey || isShiftAndChord;
}

/** Rebinds keys by having them pressed. */
export class KeyEditor {
  readonly #redraw: () => void;
  /** The action that waits for a key. */
  #listening: ElementAction | undefined;
  #conflict: { action: ElementAction; message: string } | undefined;
  /** The code of the key that was last bound, until the next goes down. */
  #justBound = '';

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  reset(): void {
    this.#listening = this.#conflict = undefined;
  }

  render(picture: FormPicture): TemplateResult[] {
    const {
      values: { keyMap, mode },
      texts,
    } = picture;
    return actionsIn(picture, mode).map((action) => {
      const name = nameOfAction(picture, action);
      const listening = action === this.#listening;
      const remove = (key: string, event: Event): void => {
        // The button is about to go, and focus must stay in the dialog.
        (targetOf(event).parentElement?.lastElementChild as HTMLElement).focus();
        changeKeys(picture, (keys) => ({
          ...keys,
          [action]: keys[action].filter((other) => other !== key),
        }));
      };
      return html`<div class="option">
          <span>${name}</span>
          <span class="bound">
            ${keyMap[action].map(
              (key) =>
                html`<button
                  part="button"
                  type="button"
                  aria-label=${texts.fill('removeKey', name, texts.key(key))}
                  @click=${(event: Event): void => remove(key, event)}
                >
                  ${texts.key(key)} ×
                </button>`,
            )}
            <button
              part="button"
              type="button"
              class=${listening ? 'primary' : ''}
              aria-label=${listening ? texts.words.pressKey : texts.fill('addKey', name)}
              @click=${(event: Event): void => this.#listen(action, targetOf(event))}
              @blur=${(): void => this.#listen(undefined)}
              @keydown=${(event: KeyboardEvent): void => this.#onKey(picture, event)}
              @keyup=${(event: KeyboardEvent): void => this.#onKey(picture, event)}
            >
              ${listening ? texts.words.pressKey : '+'}
            </button>
          </span>
        </div>
        <div role="status" class="conflict">
          ${this.#conflict?.action === action ? this.#conflict.message : ''}
        </div>`;
    });
  }

  #listen(action: ElementAction | undefined, button?: HTMLElement): void {
    button?.focus(); // Safari does not focus a button that is clicked.
    this.#listening = action;
    this.#redraw();
  }

  /** Shift binds when it comes up alone, since on its way down it may be starting a chord. */
  #onKey(picture: FormPicture, event: KeyboardEvent): void {
    const keyMap = picture.everyKey;
    const { texts } = picture;
    const action = this.#listening;
    const isShift = event.key === 'Shift';
    // Firefox would click the button again when a Space that was just bound comes up.
    if (event.type === 'keyup' && this.#justBound === event.code) event.preventDefault();
    if (event.type === 'keydown') this.#justBound = '';
    if (!action || event.repeat || event.key === 'Tab' || isShift !== (event.type === 'keyup')) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape' && action !== 'pause') return this.#listen(undefined);
    const code = findKeys(pressOf(event).code).at(0);
    const isChord = (event.ctrlKey || event.altKey) && !/^(Control|Alt)/.test(event.key);
    if (!code || isChord || event.metaKey) return;

    this.#justBound = event.code;
    const key =
      event.shiftKey && !isShift ? CHORD + code : nameFor(code, event.key.toLowerCase(), keyMap);
    const theirs = picture.otherKeys && actionFor(picture.otherKeys, pressOf(event));
    // Pause and restart act on both games, so both people may have the same key for them.
    if (theirs && !(theirs === action && (action === 'pause' || action === 'restart'))) {
      this.#conflict = { action, message: texts.fill('keyTaken', '', texts.key(key)) };
      return this.#listen(undefined);
    }
    const clashes = (other: string): boolean => mustGiveWay(other, key, code);
    const loser = ELEMENT_ACTIONS.find((other) => other !== action && keyMap[other].some(clashes));
    this.#conflict = loser && {
      action,
      message: texts.fill(
        'keyMoved',
        texts.words[loser],
        texts.key(keyMap[loser].find(clashes) ?? key),
      ),
    };
    changeKeys(picture, (keys) => {
      const next = Object.fromEntries(
        ELEMENT_ACTIONS.map((other) => [other, keys[other].filter((each) => !clashes(each))]),
      ) as KeyMap;
      next[action].push(key);
      return next;
    });
    this.#listen(undefined);
  }
}
