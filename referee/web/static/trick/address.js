// The trick in the page's address: /trick?cards=green-7,pirate&edition=2021&kraken=true

import { firstOptions, fromText } from "../lib/options.js";
import { rememberedBox } from "./remembered.js";

export function readAddress(rules) {
  const query = new URLSearchParams(location.search);
  const options = firstOptions(rules);
  const named = rules.options.filter(({ name }) => query.has(name));
  for (const { name, type } of named) options[name] = fromText(type, query.get(name));
  const cards = (query.get("cards") ?? "").split(",").filter(Boolean);
  const plank = /^\d+$/.test(query.get("plank")) ? Number(query.get("plank")) : null;
  const isLink = cards.length + named.length > 0;
  return {
    cards,
    plank,
    secondCard: query.get("second_card") !== "false",
    options: isLink ? options : rememberedBox(rules),
    // The history's state outlives a reload, and does not travel with a link.
    isOwnBox: history.state?.isOwnBox ?? !isLink,
  };
}

/** With no `lang`, whoever opens it reads their own language. */
export function linkTo({ cards, plank, secondCard, options }, lang = null) {
  const query = new URLSearchParams({
    ...(cards.length && { cards }),
    ...(plank !== null && { plank }),
    ...(!secondCard && { second_card: false }),
    ...options,
    ...(lang && { lang }),
  });
  return new URL(`?${String(query).replaceAll("%2C", ",")}`, location.href).href;
}

export function writeAddress(trick) {
  const lang = new URLSearchParams(location.search).get("lang");
  history.replaceState({ isOwnBox: trick.isOwnBox }, "", linkTo(trick, lang));
}
