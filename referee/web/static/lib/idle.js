// Waits until the page has finished the change that it is making.

const POLL_MS = 20;

export const isIdle = () => !document.querySelector("[aria-busy=true]");

/**
 * Never runs `action` at once, so the caller's own work ends first.
 * @param {() => void} action
 */
export function whenIdle(action) {
  setTimeout(() => (isIdle() ? action() : whenIdle(action)), POLL_MS);
}
