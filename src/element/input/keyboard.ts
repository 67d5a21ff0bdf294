import type { Connection } from '../../kit/tag/connection.js';
import { learnFrom } from '../../kit/texts/keyboard-layout.js';
import { isComposing, namesOf, pressOf } from '../../kit/texts/keys.js';
import type { InputOrigin } from '../session/origin.js';
import { actionFor, isQuestion } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import type { Controls } from './controls.js';
import { BUTTON, games, hasFocus, hears, isInDialog, isTyping, matches } from './scope.js';

const SCROLLING = /^( |Arrow|Page|Home|End)/;

/** Presses that have started, paused or resumed a game, so that a game that plays with it does not undo that. */
const commands = new WeakSet<Event>();

/** Ctrl and Alt, while they are down as a game's own keys. They then make no chord. */
const modifiersInPlay = new Set<string>();

const originOf = ({ timeStamp }: Event): InputOrigin => ({ from: 'keyboard', at: timeStamp });

const isConfirm = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

const isTimeTravel = (action: ElementAction | undefined): boolean =>
  action === 'undo' || action === 'redo';

function isChord({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const counts = (name: string): boolean => key !== name && !modifiersInPlay.has(name);
  return metaKey || (ctrlKey && counts('Control')) || (altKey && counts('Alt'));
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the press is for a game in play, whose listener may come before ours or after it. */
function steersAnother(event: Event, own: Element): boolean {
  const isPlaying = (node: EventTarget): boolean =>
    node !== own && games.get(node)?.status === 'playing';
  return !commands.has(event) && (event.defaultPrevented || event.composedPath().some(isPlaying));
}

export class Keyboard {
  readonly #controls: Controls;
  readonly #onLayoutChange: () => void;
  /** The keys that the game took and that are still down, by position. */
  readonly #down = new Map<string, ElementAction | null>();
  #isPresent = true;

  constructor(controls: Controls, onLayoutChange: () => void) {
    this.#controls = controls;
    this.#onLayoutChange = onLayoutChange;
  }

  /** False on a touch screen, until a key has been pressed. */
  get isPresent(): boolean {
    return this.#isPresent;
  }

  /** It listens as events set out from the window, ahead of the page's own shortcuts. */
  connect({ window, signal }: Connection): void {
    const forget = (): void => [this.#down, modifiersInPlay].forEach((keys) => keys.clear());
    const options = { signal, capture: true };
    this.#down.clear();
    this.#isPresent = !window.matchMedia?.('(pointer: coarse)').matches;
    window.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
    window.addEventListener('keyup', (event) => this.#onKeyUp(event), options);
    window.addEventListener('blur', forget, { signal });
  }

  #onKeyDown(event: KeyboardEvent): void {
    // A browser's autofill sends key events that have no key.
    if (!event.key || isComposing(event)) return;
    const controls = this.#controls;
    // A keyboard on the screen types only in fields.
    this.#isPresent ||= !isTyping(event.composedPath());
    const { company } = controls;
    const hasCompany = company.games.length > 0;
    if (!hears(controls, event.composedPath()) || (hasCompany && commands.has(event))) return;
    const isPlaying = controls.status === 'playing';
    const holdsPage = isPlaying && !controls.isSelfPlaying;
    if (isChord(event)) {
      if (holdsPage && /^(Home|End)$/.test(event.key)) event.preventDefault();
      return this.#onChord(event);
    }
    const press = pressOf(event);
    if (!event.altKey && learnFrom(press)) this.#onLayoutChange();
    // Chrome before 139 forgets that a key is repeating once another has come up.
    const isRepeat = event.repeat || this.#down.has(press.code);
    // Two people share the keyboard, so a key that steers for one means nothing to the other.
    const bound = actionFor(controls.values.keyMap, press, company.keys);

    const isOver = controls.status === 'over';
    if (!(isPlaying && bound) && !isRepeat && controls.offerKey(press)) return consume(event);
    const isCommand = bound === 'pause' || bound === 'restart' || isTimeTravel(bound);
    const maySteer = bound ? (!isCommand && !isQuestion(bound)) || isConfirm(event) : hasCompany;
    const isTooSoon = isOver && maySteer && controls.cooldown.blocksKey(event.timeStamp);
    if (this.#down.has(press.code)) return consume(event);
    if (isConfirm(event) && this.#isOnButton(event)) {
      // Enter that is still down from a dialog must not press the button that has got the focus.
      if (event.repeat && controls.element.shadowRoot?.activeElement) event.preventDefault();
      return;
    }

    const command = (run: () => void): void => {
      consume(event);
      if (!isTimeTravel(bound)) commands.add(event);
      this.#down.set(press.code, null);
      if (!isRepeat) run();
    };
    if (!bound || !controls.uses(bound)) {
      if (isConfirm(event) && controls.canGo && !steersAnother(event, controls.element)) {
        command(() => void (isTooSoon || controls.go(originOf(event))));
      } else if ((holdsPage || isTooSoon) && SCROLLING.test(event.key)) {
        event.preventDefault();
      }
    } else if (isCommand) {
      // A second Escape belongs to the dialog around the game.
      if (event.key === 'Escape' && !isPlaying && isInDialog(controls.element)) return;
      command(() => controls.press(bound, originOf(event)));
    } else {
      consume(event);
      if (isRepeat) return;
      this.#down.set(press.code, bound);
      if (event.key === 'Control' || event.key === 'Alt') modifiersInPlay.add(event.key);
      controls.press(bound, originOf(event));
    }
  }

  /** Undo and redo have the chords of any editor, but only while the game itself has focus. */
  #onChord(event: KeyboardEvent): void {
    const controls = this.#controls;
    const [isZ, isY] = ['z', 'y'].map((letter) => namesOf(pressOf(event)).includes(letter));
    const action = isY || event.shiftKey ? 'redo' : 'undo';
    const isMeant = (isZ || isY) && !event.altKey && hasFocus(controls.element);
    if (!isMeant || !controls.uses(action)) return;
    consume(event);
    controls.perform(action, originOf(event));
  }

  /** Whether Enter or Space would press a button: the game's own, or the page's between games. */
  #isOnButton(event: Event): boolean {
    const { element, company, status } = this.#controls;
    const ownFocus = [element, ...company.games]
      .map((game) => game.shadowRoot?.activeElement)
      .find(Boolean);
    return matches(
      ownFocus ?? (status === 'playing' ? undefined : event.composedPath()[0]),
      BUTTON,
    );
  }

  /** macOS sends no keyup for keys let go while Meta is down, and Windows only one for both Shift keys. */
  #liftedBy({ key, shiftKey }: KeyboardEvent, code: string): string[] {
    if (key === 'Meta') return [...this.#down.keys()];
    return key === 'Shift' && !shiftKey ? [code, 'ShiftLeft', 'ShiftRight'] : [code];
  }

  /** Keys are matched by position, since Shift may have changed what they type. */
  #onKeyUp(event: KeyboardEvent): void {
    const { code: released } = pressOf(event);
    if (this.#down.has(released)) consume(event);
    if (!event.ctrlKey) modifiersInPlay.delete('Control');
    if (!event.altKey) modifiersInPlay.delete('Alt');
    for (const code of this.#liftedBy(event, released)) {
      const action = this.#down.get(code);
      this.#down.delete(code);
      if (action && ![...this.#down.values()].includes(action)) {
        this.#controls.release(action, originOf(event));
      }
    }
  }
}
