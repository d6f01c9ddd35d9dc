// The round that is being entered: first the bids, then the tricks and bonuses.

import { button, checkbox, segments, stepper } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { inFull } from "../lib/options.js";
import { optionTitle } from "../lib/titles.js";
import { figure, signed } from "../lib/words.js";
import { bonusesView, hasBonuses } from "./bonuses.js";
import { comingAndGoing, whoPlayedView } from "./lines.js";
import { openRound } from "./pad.js";
import { dealer } from "./roster.js";
import { roundFaults, tricksWon } from "./saving.js";
import { finalBid } from "./scorer.js";

/** `score` has the points for the round as it stands, and `warnings` if they are the API's. */
export function roundView({ rules, game, sheet, round, score, unfolded }, actions) {
  const { step, players } = openRound(game);
  const { round: number, cards_dealt: cardsDealt } = round;
  const options = inFull(rules, round.options);
  const setStep = (chosen) => actions.editRound({ step: chosen });
  const toggle = (part) => () => actions.unfold(unfolded === part ? null : part);
  const showsTotals = !game.correction && sheet.rounds.length > 0;
  const row = (line, seat) => {
    const set = (change) =>
      actions.editRound({
        players: players.map((each) => (each === line ? { ...line, ...change } : each)),
      });
    const standing = showsTotals && sheet.standings.find(({ name }) => name === line.name);
    if (step === "bid") return bidRow(line, cardsDealt, options, set, standing);
    const others = players.map(({ name }) => name).filter((name) => name !== line.name);
    const bonuses = unfolded === seat && bonusesView(line, others, rules, options, set);
    return wonRow(line, cardsDealt, score.players[seat], set, bonuses, toggle(seat));
  };
  const steps = [
    ["bid", t("Bids")],
    ["won", t("Tricks won")],
  ];
  const faults = roundFaults(round);
  const warnings = (score.warnings ?? []).filter(({ code }) => code !== "tricks-do-not-add-up");
  const isExtra = !game.correction && number > sheet.options.schedule.length;
  return h(
    "section.panel.round",
    { key: `${number} ${Boolean(game.correction)}` },
    h(
      "div.entry",
      {},
      h(
        "h2",
        FOCUS,
        game.correction
          ? t("Correcting round {number}", { number })
          : t("Round {number}", { number }),
      ),
      button(
        "button.bare",
        { "aria-expanded": unfolded === "cards", onclick: toggle("cards") },
        h("span.dealt", {}, tn("{count} card each", "{count} cards each", cardsDealt)),
      ),
    ),
    unfolded === "cards" && cardsField(rules, cardsDealt, actions),
    isExtra && h("p.note", {}, t("The lead is tied, so everyone plays one more round.")),
    !game.correction &&
      h(
        "p.dealer",
        {},
        t("{dealer} deals, and {leader} leads.", { dealer: dealer(game), leader: game.leader }),
        " ",
        comingAndGoing(game),
      ),
    segments(t("Step of the round"), steps, step, setStep),
    h("ul.lines", { key: step }, players.map(row)),
    tally(step, players, cardsDealt),
    step === "bid"
      ? button("button.primary", { key: step, onclick: () => setStep("won") }, t("Bids are in"))
      : button(
          "button.primary",
          { key: step, off: faults.length > 0, onclick: actions.saveRound },
          t("Save round {number}", { number }),
        ),
    game.correction && correctionTools(rules, game, actions),
    // Below the buttons, so that a late answer cannot move them from under a finger.
    h(
      "div.checks",
      { role: "status" },
      [...faults, ...warnings.map(({ message }) => message)].map((text) => h("p.note", {}, text)),
    ),
  );
}

function correctionTools(rules, game, actions) {
  const { correction, rounds } = game;
  const number = correction.index + 1;
  return h(
    "div.stack",
    {},
    button("button.quiet", { onclick: actions.cancelCorrection }, t("Leave it as it was")),
    whoPlayedView(rules, game, correction, actions.editRound),
    number === rounds.length &&
      button("button", { onclick: actions.deleteRound }, t("Delete round {number}", { number })),
  );
}

function cardsField(rules, cardsDealt, actions) {
  const { maximum } = rules.options.find(({ name }) => name === "schedule");
  const set = (count) => count > 0 && actions.editRound({ cards_dealt: count });
  const title = t("Cards dealt to each player");
  return h("div.entry", {}, h("p", {}, title), stepper(title, cardsDealt, set, maximum));
}

function tally(step, players, cards) {
  const bids = players.reduce((sum, { bid }) => sum + bid, 0);
  const won = tricksWon(players);
  return h(
    "p.calm",
    { role: "status", class: step === "won" && (won > cards ? "bad" : won === cards && "good") },
    step === "bid"
      ? tn("{count} trick bid, of {cards}.", "{count} tricks bid, of {cards}.", bids, { cards })
      : tn("{count} trick won, of {cards}.", "{count} tricks won, of {cards}.", won, { cards }),
  );
}

function bidRow(line, cardsDealt, options, set, standing) {
  const { name, bid, cannonball } = line;
  const fire = checkbox(cannonball, (on) => set({ cannonball: on }), {
    "aria-label": t("Cannonball for {name}", { name }),
  });
  return h(
    "li.line",
    {},
    h(
      "div.who",
      {},
      h("strong", {}, name),
      standing &&
        h(
          "span.so-far",
          { class: standing.rank === 1 && "first" },
          t("Total {total}", { total: figure(standing.total) }),
        ),
      (options.cannonball || cannonball) &&
        h("label.cannonball.switch", {}, fire, optionTitle("cannonball")),
    ),
    stepper(t("Bid by {name}", { name }), bid, (count) => set({ bid: count }), cardsDealt),
  );
}

function wonRow(line, cardsDealt, scored, set, bonuses, toggle) {
  const { name, won, cannonball } = line;
  const bid = finalBid(line);
  const setWon = (count) => set({ won: count });
  return h(
    "li.line",
    {},
    h(
      "div.who",
      {},
      h("strong", {}, name),
      h(
        "small",
        {},
        cannonball ? t("Cannonball {bid}", { bid }) : t("Bid {bid}", { bid }),
        " ",
        h("b", { class: scored.points < 0 ? "bad" : "good" }, signed(scored.points)),
      ),
    ),
    h(
      "div.counts",
      {},
      stepper(t("Tricks won by {name}", { name }), won, setWon, cardsDealt),
      bonusButton(line, scored, Boolean(bonuses), toggle),
    ),
    bonuses,
    bonuses && h("p.soft.sum", { role: "status" }, itemised(scored)),
  );
}

/** It shows only what counts. A bonus that a missed bid has lost is struck out. */
function bonusButton(line, scored, isOpen, toggle) {
  const counts = scored.points - scored.bid_points;
  const isLost = counts === 0 && scored.bonus !== 0 && finalBid(line) !== line.won;
  const amount = isLost
    ? [h("s", { "aria-hidden": true }, signed(scored.bonus)), h("span.unseen", {}, "0")]
    : (counts !== 0 || hasBonuses(line)) && h("span", {}, signed(counts));
  return button(
    "button.bonus",
    { "aria-expanded": isOpen, class: counts > 0 && "taken", onclick: toggle },
    h("span", { "aria-hidden": true }, t("Bonus")),
    h("span.unseen", {}, t("Bonus for {name}", { name: line.name })),
    amount,
  );
}

function itemised({ bid_points, bonus_points, adjustment, points }) {
  const values = {
    bid: signed(bid_points),
    bonus: signed(bonus_points),
    adjustment: signed(adjustment),
    points: signed(points),
  };
  return adjustment
    ? t(
        "{bid} for the bid, {bonus} in bonuses and {adjustment} adjusted: {points} this round.",
        values,
      )
    : t("{bid} for the bid and {bonus} in bonuses: {points} this round.", values);
}
