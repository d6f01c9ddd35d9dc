// The boxes to choose from, newest first, each with the API's hint for telling it from the others.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { optionTitle } from "./titles.js";

/**
 * @param {import("./answers.js").Rules} rules
 * @param {unknown} chosen
 * @param {(edition: string) => void} choose
 */
export function editionsView({ editions }, chosen, choose) {
  const boxes = editions.map(({ name, title, hint }) =>
    button(
      "button",
      {
        "aria-label": title,
        "aria-description": hint,
        "aria-pressed": name === chosen,
        onclick: () => choose(name),
      },
      title,
      h("small", {}, hint),
    ),
  );
  const props = { role: "group", "aria-label": optionTitle("edition") };
  return h("div.editions", props, boxes.reverse());
}
