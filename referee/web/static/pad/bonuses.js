// One player's bonuses: captured cards, other points, a wager and Loot allies.

import { card } from "../lib/cards.js";
import { button, segments, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { signed } from "../lib/words.js";

// The fields of `captured`. Each is offered when the deck has the card that it `needs`.
const CAPTURES = [
  { field: "fourteens", face: "yellow-14", needs: "yellow-14", title: "Coloured 14" },
  { field: "black_fourteen", face: "black-14", needs: "black-14", title: "Black 14" },
  { field: "pirates", face: "pirate", needs: "skull-king", title: "Pirate, by the King" },
  { field: "mermaids", face: "mermaid", needs: "mermaid", title: "Mermaid, by a pirate" },
  { field: "skull_king", face: "skull-king", needs: "mermaid", title: "King, by a mermaid" },
];
const BONUS_STEP = 10;

export function hasBonuses({ captured = {}, bonus, wager, allies = [] }) {
  return Boolean(Object.values(captured).some(Boolean) || bonus || wager || allies.length);
}

export function bonusesView(line, others, { deck, wagers }, set) {
  const { name, captured = {}, allies = [] } = line;
  const offered = CAPTURES.filter(({ field, needs }) => deck.includes(needs) || captured[field]);
  const wagerChoices = wagers?.map((points) => [points, points]);
  return h(
    "div.bonuses",
    { role: "group", "aria-label": `Bonuses for ${name}` },
    h("p.soft", {}, "Tap each card captured."),
    h(
      "div.captures",
      {},
      offered.map((capture) => captureTile(capture, captured, set)),
    ),
    otherPoints(line.bonus ?? 0, set),
    wagers &&
      h(
        "div.spread",
        {},
        "Wager",
        segments("Wager", wagerChoices, line.wager ?? 0, (wager) => set({ wager })),
      ),
    (deck.includes("loot") || allies.length > 0) &&
      others.map((other) => lootWonBy(other, allies, set)),
  );
}

function captureTile({ field, face, title }, captured, set) {
  const count = captured[field] ?? 0;
  const add = (more) => set({ captured: { ...captured, [field]: count + more } });
  return h(
    "div.capture",
    {},
    button(
      "button.bare",
      { onclick: () => add(1) },
      h("span", { "aria-hidden": true }, card(face)),
      h("span.unseen", {}, "Add "),
      h("small", {}, title),
    ),
    h("output", { "aria-label": title, class: !count && "unseen" }, count),
    button(
      "button.less",
      { "aria-label": `Remove ${title}`, off: !count, onclick: () => add(-1) },
      "−",
    ),
  );
}

function otherPoints(bonus, set) {
  const onchange = ({ target }) => {
    if (target.reportValidity()) set({ bonus: Number(target.value) });
    else target.value = bonus;
  };
  const step = (points, sign) =>
    button(
      "button",
      {
        "aria-label": `Other points: ${signed(points)}`,
        onclick: () => set({ bonus: bonus + points }),
      },
      sign,
    );
  return h(
    "div.spread",
    {},
    "Other points",
    h(
      "div.stepper",
      {},
      step(-BONUS_STEP, "−"),
      h("input", { type: "number", "aria-label": "Other points", value: bonus, onchange }),
      step(BONUS_STEP, "+"),
    ),
  );
}

function lootWonBy(other, allies, set) {
  const rest = allies.filter((ally) => ally !== other);
  const title = `Played Loot, won by ${other}`;
  const setCount = (count) => set({ allies: [...rest, ...Array(count).fill(other)] });
  return h(
    "div.spread",
    {},
    h("p", {}, title),
    stepper(title, allies.length - rest.length, setCount),
  );
}
