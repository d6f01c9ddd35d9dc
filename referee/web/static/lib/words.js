// Turns lists and numbers into words.

import { language } from "./language.js";

export const listed = (items) =>
  language() === "ko"
    ? items.join(", ")
    : new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);

export const figure = (number) => String(number).replace("-", "−");

export const signed = (number) => (number > 0 ? `+${number}` : figure(number));
