// One player's bonuses: captured cards, other points, a wager and Loot allies.

import { card } from "../lib/cards.js";
import { button, segments, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { signed } from "../lib/words.js";
import { copiesOf } from "./deck.js";
import { pointsField } from "./points.js";
import { worth } from "./scorer.js";

// The fields of `captured`. Each is offered when the deck has the card that it `needs`.
export const captures = () => [
  { field: "fourteens", face: "yellow-14", title: t("Coloured 14") },
  { field: "black_fourteen", face: "black-14", title: t("Black 14") },
  { field: "pirates", face: "pirate", needs: "skull-king", title: t("Pirate, by the King") },
  { field: "mermaids", face: "mermaid", title: t("Mermaid, by a pirate") },
  { field: "skull_king", face: "skull-king", needs: "mermaid", title: t("King, by a mermaid") },
  { field: "extra_sevens", face: "green-7-extra", title: t("Extra 7") },
  { field: "extra_eights", face: "green-8-extra", title: t("Extra 8") },
  { field: "first_mate", face: "first-mate", title: t("First Mate, by the King or a mermaid") },
  { field: "sea_monsters", face: "davy-jones", title: t("Sea monster, by Davy Jones") },
];

export function hasBonuses({ captured = {}, bonus, wager, adjustment, allies = [] }) {
  return [...Object.values(captured), bonus, wager, adjustment, allies.length].some(Boolean);
}

export function bonusesView(line, others, rules, options, set) {
  const { name, captured = {}, allies = [], wager = 0, bid_change: change = 0 } = line;
  const tiles = captures().flatMap((capture) => {
    const { field, face, needs = face } = capture;
    const bonus = rules.bonuses.find((each) => each.captured === field);
    const points = worth(bonus, options);
    const most = copiesOf(rules, options, [needs]) && copiesOf(rules, options, bonus.cards);
    const isOffered = (most > 0 && points !== 0) || captured[field];
    return isOffered ? captureTile({ ...capture, points, most }, captured, set) : [];
  });
  const wagers = rules.wagers.map((points) => [points, points]);
  const changes = [-1, 0, 1].map((by) => [by, signed(by)]);
  return h(
    "div.bonuses",
    { role: "group", "aria-label": t("Bonuses for {name}", { name }) },
    h("p.soft", {}, t("Tap each card captured.")),
    h("div.captures", {}, tiles),
    (options.pirate_abilities || wager !== 0) &&
      choice(t("The Rascal's wager"), wagers, wager, (points) => set({ wager: points })),
    (options.pirate_abilities || change !== 0) &&
      choice(t("Harry's change to the bid"), changes, change, (by) => set({ bid_change: by })),
    (options.loot || allies.length > 0) && others.map((other) => lootWonBy(other, allies, set)),
    pointsField(t("Other bonus"), line.bonus ?? 0, (bonus) => set({ bonus })),
    pointsField(
      t("Adjustment"),
      line.adjustment ?? 0,
      (adjustment) => set({ adjustment }),
      t("Counts whatever the bid."),
    ),
  );
}

function captureTile({ field, face, title, points, most }, captured, set) {
  const count = captured[field] ?? 0;
  const add = (more) => set({ captured: { ...captured, [field]: count + more } });
  return h(
    "div.capture",
    { "data-repeats": true },
    button(
      "button.bare",
      { "aria-label": t("{name}: more", { name: title }), onclick: () => count < most && add(1) },
      h("span", { "aria-hidden": true }, card(face)),
      h("b", {}, signed(points)),
      h("small", {}, title),
    ),
    h("output", { "aria-label": title, class: !count && "unseen" }, count),
    button(
      "button.less",
      { "aria-label": t("{name}: less", { name: title }), off: !count, onclick: () => add(-1) },
      "−",
    ),
  );
}

const choice = (title, choices, chosen, choose) =>
  h("div.entry", {}, h("p", {}, title), segments(title, choices, chosen, choose));

function lootWonBy(other, allies, set) {
  const rest = allies.filter((ally) => ally !== other);
  const title = t("Played Loot, won by {name}", { name: other });
  const setCount = (count) => set({ allies: [...rest, ...Array(count).fill(other)] });
  return h(
    "div.entry",
    {},
    h("p", {}, title),
    stepper(title, allies.length - rest.length, setCount),
  );
}
