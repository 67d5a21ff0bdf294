import { actionFor } from '../settings/key-map.js';
import type { ElementAction } from '../settings/key-map.js';
import type { Connection, Controls } from './controls.js';
import { BUTTON, games, hears, isInDialog, matches } from './scope.js';

/** Presses that have started, paused or resumed a game, so that its opponent does not undo that. */
const commands = new WeakSet<Event>();

const isConfirm = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the press is for a game in play, whose listener may come before ours or after it. */
function steersAnother(event: Event): boolean {
  const isPlaying = (node: EventTarget): boolean => games.get(node)?.status === 'playing';
  return !commands.has(event) && (event.defaultPrevented || event.composedPath().some(isPlaying));
}

export class Keyboard {
  readonly #controls: Controls;
  /** The keys that the game took and that are still down, by position. */
  readonly #down = new Map<string, ElementAction | null>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  /** It listens as events set out from the window, ahead of the page's own shortcuts. */
  connect({ window, signal }: Connection): void {
    this.#down.clear();
    window.addEventListener('keydown', (event) => this.#onKeyDown(event), {
      signal,
      capture: true,
    });
    window.addEventListener('keyup', (event) => this.#onKeyUp(event), { signal, capture: true });
    window.addEventListener('blur', () => this.#down.clear(), { signal });
  }

  #onKeyDown(event: KeyboardEvent): void {
    // A browser's autofill sends key events that have no key.
    if (!event.key || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.isComposing || event.key === 'Process') return;
    const controls = this.#controls;
    if (!hears(controls, event.composedPath()) || (controls.opponent && commands.has(event)))
      return;
    const bound = actionFor(controls.values.keyMap, event);
    const steers = bound !== undefined && bound !== 'pause' && bound !== 'restart';
    const isOver = controls.status === 'over';
    if (isOver && this.#beginsName(event, bound !== undefined)) return;
    const isTooSoon =
      isOver &&
      (bound === undefined ? controls.opponent !== undefined : steers || isConfirm(event)) &&
      controls.guard.blocks(event.timeStamp);
    if (event.repeat && this.#down.has(event.code)) return consume(event);

    const action = bound && controls.uses(bound) ? bound : undefined;
    const confirms = isConfirm(event);
    const playing = controls.status === 'playing';
    const ownFocus =
      controls.element.shadowRoot?.activeElement ?? controls.opponent?.shadowRoot?.activeElement;
    if (confirms && matches(ownFocus ?? (playing ? undefined : event.composedPath()[0]), BUTTON)) {
      return;
    }

    if (action === 'pause' || action === 'restart') {
      // A second Escape belongs to the dialog around the game.
      if (event.key === 'Escape' && !playing && isInDialog(controls.element)) return;
      this.#command(event, () => controls.press(action, event.timeStamp));
    } else if (action) {
      consume(event);
      if (event.repeat) return;
      this.#down.set(event.code, action);
      controls.guard.device = 'keyboard';
      controls.press(action, event.timeStamp);
    } else if (confirms && controls.canGo && !steersAnother(event)) {
      this.#command(event, () => isTooSoon || controls.go());
    }
  }

  /** A letter that is no late move goes to the name field, which takes focus in time to get it. */
  #beginsName({ key, shiftKey, repeat }: KeyboardEvent, isBound: boolean): boolean {
    const { guard } = this.#controls;
    const isTyped =
      /^\S$/u.test(key) && !repeat && (!isBound || shiftKey || guard.timeToRest === 0);
    return isTyped && this.#controls.askName();
  }

  #command(event: KeyboardEvent, run: () => unknown): void {
    consume(event);
    commands.add(event);
    this.#down.set(event.code, null);
    if (!event.repeat) run();
  }

  /** Keys are matched by position, since Shift may have changed what they type. */
  #onKeyUp(event: KeyboardEvent): void {
    if (this.#down.has(event.code)) consume(event);
    // macOS sends no keyup for keys let go while Meta is down.
    for (const code of event.key === 'Meta' ? [...this.#down.keys()] : [event.code]) {
      const action = this.#down.get(code);
      this.#down.delete(code);
      if (action && ![...this.#down.values()].includes(action)) {
        this.#controls.release(action, event.timeStamp);
      }
    }
  }
}
