import { remember, remembered, tryTo } from './storage.js';

const KEY = 'tetris-clubs';
const MOST = 20;

/** Clubs are unlisted, so the browser keeps the way back to those that it has been in. Newest first. */
export const knownClubs = () => tryTo(() => JSON.parse(remembered(KEY))) ?? [];

export function noteClub(id, title) {
  const others = knownClubs().filter((club) => club.id !== id);
  remember(KEY, JSON.stringify([{ id, title }, ...others].slice(0, MOST)));
}
