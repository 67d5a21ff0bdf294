export const randomName = () =>
  [...crypto.getRandomValues(new Uint32Array(3))]
    .map((part) => part.toString(36).padStart(7, '0'))
    .join('');

/** Resolves to whether this tab now holds the name, which it does until it goes. */
const claim = (name) =>
  new Promise((resolve) => {
    // A page that has just been reloaded may take a moment to let go.
    const options = { signal: AbortSignal.timeout(1000) };
    navigator.locks
      .request(name, options, () => (resolve(true), new Promise(() => {})))
      .catch(() => resolve(false));
  });

/**
 * The secret that keeps this tab's seat through a reload or a dropped connection. A copy of the
 * tab begins with the same one, and would take the seat away, so it gets its own.
 */
export async function ownToken() {
  sessionStorage.token ??= randomName();
  // Only a page on HTTPS or loopback has locks.
  if (navigator.locks && !(await claim(sessionStorage.token)))
    await claim((sessionStorage.token = randomName()));
  return sessionStorage.token;
}
