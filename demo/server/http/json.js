const MAX_DEPTH = 8;

/**
 * @param {unknown} value
 * @param {number} levels
 * @returns {boolean}
 */
const fitsIn = (value, levels) =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => fitsIn(inner, levels - 1)));

/**
 * Gives undefined for text that is not JSON, or is nested more deeply than any message of ours.
 * @param {string} text
 * @returns {unknown}
 */
export function parseJson(text) {
  try {
    const value = JSON.parse(text);
    return fitsIn(value, MAX_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}
