/** The order is part of the replay format. */
export const MOVES = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateRight',
  'rotateLeft',
  'rotate180',
  'hold',
] as const;

/** An action that steers a piece. */
export type Move = (typeof MOVES)[number];

export const ACTIONS = [...MOVES, 'undo', 'redo'] as const;

export type Action = (typeof ACTIONS)[number];

const ALIASES = new Map([
  ['down', 'softdrop'],
  ['drop', 'harddrop'],
  ['rotate', 'rotateright'],
]);

/** Finds an action however its name is spelled: `hardDrop`, `hard-drop`, `HARD_DROP`, `drop`. */
export function findAction<Name extends string>(
  name: unknown,
  known: readonly Name[],
): Name | undefined {
  if (known.includes(name as Name)) return name as Name;
  if (typeof name !== 'string') return undefined;
  const plain = name.toLowerCase().replace(/[\s_-]/g, '');
  return known.find((action) => action.toLowerCase() === (ALIASES.get(plain) ?? plain));
}

export function requireAction<Name extends string>(name: unknown, known: readonly Name[]): Name {
  const action = findAction(name, known);
  if (!action) throw new TypeError(`Unknown action "${String(name)}". Use ${known.join(', ')}.`);
  return action;
}
