import type { KeyMap } from '../../element/settings/key-map.js';
import { isOpen, valuesOf } from '../../element/settings/page.js';
import type { Page } from '../../element/settings/page.js';
import type { Chooser } from '../../element/settings/player.js';
import type { SettingName, Values } from '../../element/settings/table.js';
import type { ModeName } from '../../engine/modes/index.js';
import { keysOf } from '../../engine/options/parsers.js';
import type { Given } from '../../engine/options/resolve.js';
import { goalIn } from './lengths.js';

// How a player's choices combine with what the page wrote.

/** A player's choice, with the page's value that it overrode, as JSON. */
export interface Choice {
  value: unknown;
  over: string | null;
}

export type Choices = Partial<Record<string, Choice>>;

/** One step in the options. It can be made again on choices that another tab has changed since. */
export type Edit = (choices: Choices) => Choices;

const pageText = ({ values, given }: Page, name: SettingName): string | null =>
  given.has(name) ? JSON.stringify(values[name]) : null;

/**
 * The keys for undo, redo and restart come and go with the mode, and those of questions with speech,
 * which is no change of the key map.
 */
const withoutModeKeys = (text: unknown): unknown =>
  typeof text === 'string'
    ? text.replace(/,"(undo|redo|say\w+|explore)":\[.*?\]|,"restart":\[("r")?\]/g, '')
    : text;

/** What the page wrote, under those of the choices that still hold. */
export function overlay(page: Page, choices: Choices): Given<Values> {
  const holding = keysOf(page.table).filter(
    (name) =>
      isOpen(page, name) &&
      withoutModeKeys(choices[name]?.over) === withoutModeKeys(pageText(page, name)),
  );
  if (holding.length === 0) return page.written;
  const chosen = holding.map((name) => [name, choices[name]?.value] as const);
  const given: Given<Values> = { ...page.written, ...Object.fromEntries(chosen) };
  return isOpen(page, 'mode') ? { ...given, goal: goalIn(given.mode, given) } : given;
}

const valuesUnder = (page: Page, choices: Choices): Values =>
  valuesOf(page, overlay(page, choices));

export const keysUnder = (page: Page, choices: Choices, mode: ModeName): KeyMap =>
  valuesOf(page, { ...overlay(page, choices), mode }).keyMap;

export const forgetting =
  (names: readonly string[]): Edit =>
  (choices) =>
    Object.fromEntries(Object.entries(choices).filter(([name]) => !names.includes(name)));

/** Choosing what would hold anyway forgets the choice. */
export const choosing =
  (page: Page, name: SettingName, pick: Chooser): Edit =>
  (choices) => {
    const value = pick(valuesUnder(page, choices), (mode) => keysUnder(page, choices, mode));
    const others = forgetting([name])(choices);
    const isUsual = JSON.stringify(value) === JSON.stringify(valuesUnder(page, others)[name]);
    return isUsual ? others : { ...others, [name]: { value, over: pageText(page, name) } };
  };
