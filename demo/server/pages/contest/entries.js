// Finished games that the server has yet to acknowledge, as `{id, replay, score, seed, at, name}`. One
// has a name once its player has chosen to post it. Each has its own key, so no tab erases another's.

import { remember, remembered, tryTo } from '../storage.js';

const PREFIX = 'daily-entry:';
const FORMER_KEY = 'daily-unposted';
/** By then the server has closed the game's day. */
const LIFETIME = 2 * 24 * 60 * 60 * 1000;

export function keep(entry) {
  remember(PREFIX + entry.id, JSON.stringify(entry));
  return entry;
}

export const forget = ({ id }) => tryTo(() => localStorage.removeItem(PREFIX + id));

export const newEntry = ({ replay, score, seed }) =>
  keep({ id: Math.random().toString(36).slice(2), replay, score, seed, at: Date.now() });

/** All that any tab has kept, oldest first. */
export function keptEntries() {
  tryTo(() => {
    JSON.parse(remembered(FORMER_KEY) ?? '[]').forEach(newEntry);
    localStorage.removeItem(FORMER_KEY);
  });
  const keys = tryTo(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const entries = keys.flatMap((key) => tryTo(() => JSON.parse(remembered(key))) ?? []);
  // One that has a name is sent whatever this computer's clock says, and the server decides.
  const isStale = ({ name, at }) => !name && Date.now() - at > LIFETIME;
  entries.filter(isStale).forEach(forget);
  return entries.filter((entry) => !isStale(entry)).sort((a, b) => a.at - b.at);
}
