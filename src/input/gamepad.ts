import type { ElementAction } from '../settings/key-map.js';
import type { Connection, Controls } from './controls.js';
import { focusPath, hears } from './scope.js';

/** Buttons by their index in the standard mapping. */
const BUTTONS: [ElementAction, ...number[]][] = [
  ['left', 14],
  ['right', 15],
  ['softDrop', 13],
  ['hardDrop', 12],
  ['rotateLeft', 0, 2],
  ['rotateRight', 1],
  ['rotate180', 3],
  ['hold', 4, 5],
  ['pause', 9],
];

const STICK_TILT = 0.5;
/** A hard drop cannot be undone, so it takes a firm push. */
const STICK_PUSH = 0.85;

function actionsOf({ buttons, axes: [x, y] }: Gamepad): ElementAction[] {
  const actions = BUTTONS.filter(([, ...indexes]) =>
    indexes.some((index) => buttons[index]?.pressed),
  ).map(([action]) => action);
  if (Math.abs(x) > STICK_TILT) actions.push(x < 0 ? 'left' : 'right');
  if (y > STICK_TILT) actions.push('softDrop');
  if (y < -STICK_PUSH && Math.abs(x) <= STICK_TILT) actions.push('hardDrop');
  return actions;
}

function connectedPads({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    return []; // The page's permissions policy forbids them.
  }
}

/** Two people get a pad each, in document order. */
function ownPads(pads: Gamepad[], { opponent, seat, values }: Controls): Gamepad[] {
  if (opponent && values.autoplay) return [];
  return seat === null ? pads : pads.slice(seat, seat + 1);
}

/** Polls once a frame, and only while a pad is connected. */
export function connectGamepads(controls: Controls, { window, signal }: Connection): void {
  let down = new Set<ElementAction>();
  let frame = 0;

  const poll = (): void => {
    const pads = connectedPads(window);
    const before = down;
    down = new Set(ownPads(pads, controls).flatMap(actionsOf));
    window.cancelAnimationFrame(frame);
    if (pads.length > 0) frame = window.requestAnimationFrame(poll);
    for (const action of before) if (!down.has(action)) controls.release(action);
    for (const action of down) {
      if (before.has(action) || !hears(controls, focusPath(window.document))) continue;
      controls.guard.device = 'gamepad';
      if (controls.status === 'over' && controls.guard.blocks()) continue;
      if (action === 'pause' && controls.canGo) controls.go();
      else if (controls.uses(action)) controls.press(action);
    }
  };

  window.addEventListener('gamepadconnected', poll, { signal });
  signal.addEventListener('abort', () => window.cancelAnimationFrame(frame));
  if (connectedPads(window).length > 0) frame = window.requestAnimationFrame(poll);
}
