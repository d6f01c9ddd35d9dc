// The trick in the page's address: /trick?cards=green-7,pirate&edition=2021&kraken=true

import { firstOptions, fromText } from "../lib/options.js";

export function readAddress(rules) {
  const query = new URLSearchParams(location.search);
  const options = firstOptions(rules);
  for (const { name, type } of rules.options) {
    if (query.has(name)) options[name] = fromText(type, query.get(name));
  }
  return { cards: (query.get("cards") ?? "").split(",").filter(Boolean), options };
}

export function writeAddress({ cards, options }) {
  const query = new URLSearchParams({ ...(cards.length && { cards }), ...options });
  history.replaceState(null, "", `?${String(query).replaceAll("%2C", ",")}`);
}
