import { isRecord, refuse } from '../engine/options/parsers.js';
import type { Choices } from '../settings/settings.js';
import { Shelf } from './shelf.js';
import { makeRoom } from './unfinished.js';

const shelf = new Shelf<Choices>('options', (data) =>
  isRecord(data) && Object.values(data).every(isRecord) ? (data as Choices) : refuse(''),
);

export const readChoices = (owner: string): Choices => shelf.read(owner) ?? {};

/** Writes only what differs from `before`, so that another game's or tab's choices stay. */
export function mergeChoices(owner: string, before: Choices, after: Choices): void {
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  if (changed.length === 0) return;
  makeRoom();
  shelf.write(owner, '', {
    ...readChoices(owner),
    ...Object.fromEntries(changed.map((name) => [name, after[name]])),
  });
}
