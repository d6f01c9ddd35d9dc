// A card's face and its back.

import { h } from "./dom.js";
import { emblem } from "./emblems.js";
import { cardTitle } from "./words.js";

/** The suit and number in a name such as `green-7`, or null. */
export function numbered(name) {
  const match = /^([a-z]+)-(\d+)$/.exec(name);
  return match && { suit: match[1], number: match[2] };
}

export function card(name) {
  const parts = numbered(name);
  const caption = parts?.number ?? cardTitle(name).replace(" as ", " ");
  return h(
    "span.card",
    { "data-face": parts?.suit ?? name, role: "img", "aria-label": cardTitle(name) },
    emblem(parts?.suit ?? name),
    h(parts ? "span.number" : "span.caption", {}, caption),
  );
}

export const cardBack = (description) =>
  h("span.card.back", { role: "img", "aria-label": description });
