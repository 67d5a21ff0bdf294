import { ELEMENT_ACTIONS } from '../../element/settings/key-map.js';
import type { ElementAction } from '../../element/settings/key-map.js';
import { isRecord } from '../../engine/options/parsers.js';

/** The gamepad buttons of each action, by their index. Sticks and hats always steer. */
export type PadMap = Record<ElementAction, number[]>;

/** These are the indexes of the standard mapping. Most other pads agree on the first few. */
export const DEFAULT_PAD_MAP: PadMap = {
  left: [14],
  right: [15],
  softDrop: [13],
  hardDrop: [12],
  rotateRight: [1],
  rotateLeft: [0, 2],
  rotate180: [3],
  hold: [4, 5],
  undo: [8],
  redo: [6],
  pause: [9],
  restart: [],
  sayPiece: [],
  sayLanding: [],
  saySurface: [7],
  sayHoles: [],
  sayNext: [10],
  sayStatus: [],
  explore: [11],
};

const mapOf = (buttonsFor: (action: ElementAction) => number[]): PadMap =>
  Object.fromEntries(ELEMENT_ACTIONS.map((action) => [action, buttonsFor(action)])) as PadMap;

export const parsePadMap = (value: unknown): PadMap =>
  mapOf((action) => {
    const buttons = isRecord(value) && value[action];
    if (Array.isArray(buttons)) return (buttons as number[]).filter(Number.isInteger);
    // A map that was stored before an action existed may have given its button to another.
    const taken = isRecord(value) ? Object.values(value).flat() : [];
    return DEFAULT_PAD_MAP[action].filter((button) => !taken.includes(button));
  });

/** Makes a button the only one of its action, and takes it from any other. */
export const withButton = (map: PadMap, action: ElementAction, button: number): PadMap =>
  mapOf((other) => (other === action ? [button] : map[other].filter((each) => each !== button)));
