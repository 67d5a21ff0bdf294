import { remember, remembered, tryTo } from './storage.js';

/** Unlike `randomUUID`, this works on a page that came over plain HTTP. */
export const randomName = (parts = 3) =>
  [...crypto.getRandomValues(new Uint32Array(parts))]
    .map((part) => part.toString(36).padStart(7, '0'))
    .join('');

/** The secret by which this browser keeps its seats, its names and its clubs. */
export const token = remembered('tetris-token') ?? randomName(5);
remember('tetris-token', token);

/** It is in storage only between a page and its reload, so that a copy of the tab gets its own. */
export const tab = tryTo(() => sessionStorage.tab) ?? randomName();
const takeTab = () => tryTo(() => delete sessionStorage.tab);
takeTab();
addEventListener('pageshow', takeTab);
addEventListener('pagehide', () => tryTo(() => (sessionStorage.tab = tab)));
