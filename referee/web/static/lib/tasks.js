// Two ways to wait for the API, so that a late answer never undoes what the user did since.

import { clearTrouble, showTrouble } from "./notices.js";

const app = document.getElementById("app");

export const isBusy = () => app.getAttribute("aria-busy") === "true";

/** Wraps a change to the game. One runs at a time, and a tap that comes meanwhile is dropped. */
export function exclusive(change) {
  return async function run(...values) {
    if (isBusy()) return;
    app.setAttribute("aria-busy", true);
    clearTrouble();
    try {
      await change(...values);
    } catch (error) {
      showTrouble(error, () => run(...values));
    } finally {
      app.setAttribute("aria-busy", false);
    }
  };
}

/** Wraps a question. Only the newest call's answer is shown: null if the question failed. */
export function newest(ask, show) {
  let calls = 0;
  let failed = false;
  return async function run() {
    const call = ++calls;
    try {
      const answer = await ask();
      if (call !== calls) return;
      if (failed) clearTrouble();
      failed = false;
      show(answer);
    } catch (error) {
      if (call !== calls) return;
      failed = true;
      show(null);
      showTrouble(error, run);
    }
  };
}
