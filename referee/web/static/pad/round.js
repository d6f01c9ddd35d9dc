// The round that is being entered: first the bids, then the tricks and bonuses.

import { button, checkbox, segments, stepper } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { counted, signed } from "../lib/words.js";
import { bonusesView, hasBonuses } from "./bonuses.js";
import { openRound } from "./pad.js";

const STEPS = [
  ["bid", "Bids"],
  ["won", "Tricks won"],
];

/** `score` is the API's answer for the round as it stands, or null. */
export function roundView({ game, facts, score, unfolded, cardsDealt }, actions) {
  const { step, players } = openRound(game);
  const number = (game.correction?.index ?? game.rounds.length) + 1;
  const setStep = (chosen) => actions.editRound({ step: chosen });
  const row = (line, seat) => {
    const set = (change) =>
      actions.editRound({ players: players.with(seat, { ...line, ...change }) });
    if (step === "bid") return bidRow(line, cardsDealt, facts.sheet.options, set);
    const others = players.map(({ name }) => name).toSpliced(seat, 1);
    const bonuses = unfolded === seat && bonusesView(line, others, facts, set);
    const toggle = () => actions.unfold(bonuses ? null : seat);
    return wonRow(line, cardsDealt, score?.players[seat], set, bonuses, toggle);
  };
  const bids = players.reduce((sum, { bid }) => sum + bid, 0);
  return h(
    "section.panel.round",
    { key: `${number} ${Boolean(game.correction)}` },
    h(
      "div.spread",
      {},
      h("h2", FOCUS, game.correction ? `Correcting round ${number}` : `Round ${number}`),
      h("span.dealt", {}, `${counted(cardsDealt, "card")} each`),
    ),
    segments("Step", STEPS, step, setStep),
    h("ul.lines", { key: step }, players.map(row)),
    h(
      "div.checks",
      { role: "status" },
      step === "bid"
        ? h("p.calm", {}, `${counted(bids, "trick")} bid, of ${cardsDealt}.`)
        : score && checks(score.warnings),
    ),
    step === "bid"
      ? button("button.primary", { key: step, onclick: () => setStep("won") }, "Bids are in")
      : button("button.primary", { key: step, onclick: actions.saveRound }, `Save round ${number}`),
    game.correction &&
      button("button.quiet", { onclick: actions.cancelCorrection }, "Leave it as it was"),
  );
}

function checks(warnings) {
  if (!warnings.length) return h("p.calm", {}, "Nothing looks wrong.");
  return warnings.map(({ message }) => h("p.note", {}, message));
}

function bidRow(line, cardsDealt, options, set) {
  const { name, bid, cannonball } = line;
  const fire = checkbox(cannonball, (on) => set({ cannonball: on }), {
    "aria-label": `Cannonball for ${name}`,
  });
  return h(
    "li.line",
    {},
    h(
      "div.who",
      {},
      h("strong", {}, name),
      (options.cannonball || cannonball) && h("label.cannonball", {}, fire, "Cannonball"),
    ),
    stepper(`Bid by ${name}`, bid, (count) => set({ bid: count }), cardsDealt),
  );
}

function wonRow(line, cardsDealt, scored, set, bonuses, toggle) {
  const { name, bid, won, cannonball } = line;
  const points =
    scored && h("b", { class: scored.points < 0 ? "bad" : "good" }, signed(scored.points));
  return h(
    "li.line",
    {},
    h(
      "div.who",
      {},
      h("strong", {}, name),
      h("small", {}, `${cannonball ? "Cannonball" : "Bid"} ${bid} `, points),
    ),
    stepper(`Tricks won by ${name}`, won, (count) => set({ won: count }), cardsDealt),
    button(
      "button.bonus",
      { "aria-expanded": Boolean(bonuses), class: hasBonuses(line) && "taken", onclick: toggle },
      "Bonus",
      h("span.unseen", {}, ` for ${name} `),
      hasBonuses(line) && h("span", {}, scored?.bonus ? signed(scored.bonus) : "✓"),
    ),
    bonuses,
    bonuses && scored && h("p.soft.sum", { role: "status" }, itemised(scored)),
  );
}

function itemised({ bid_points, bonus_points, points }) {
  return `For the bid ${signed(bid_points)}, bonuses that count ${signed(bonus_points)}: ${signed(points)} this round.`;
}
