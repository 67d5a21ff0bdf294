/** Storage may be blocked or full, and the page must work without it. */
export function tryTo(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const remembered = (key) => tryTo(() => localStorage.getItem(key));
export const remember = (key, text) => tryTo(() => localStorage.setItem(key, text));
