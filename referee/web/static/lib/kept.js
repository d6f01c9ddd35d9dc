// Copies in the browser of what a page asks as it loads, for when the server is away or slow.

const PATIENCE_MS = 3000;

/**
 * The answer, or else the copy of an earlier one. An answer that comes too late is still kept.
 * @template Answer
 * @param {string} key
 * @param {Promise<Answer>} asking
 * @param {(copy: any) => unknown} isUsable
 * @returns {Promise<Answer>}
 */
export function freshOrKept(key, asking, isUsable) {
  const copy = readKept(key);
  const fresh = asking.then((answer) => {
    keep(key, answer);
    return answer;
  });
  if (!copy || !isUsable(copy)) return fresh;
  return new Promise((resolve) => {
    setTimeout(() => resolve(copy), PATIENCE_MS);
    fresh.then(resolve, () => resolve(copy));
  });
}

/**
 * Null if there is nothing, or no JSON, under the key.
 * @param {string} key
 */
export function readKept(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Only for what can be asked for again, since a browser that stores nothing is not reported.
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The next visit asks again.
  }
}
