// The scored sheet: the winners, the standings and the table of rounds.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { counted, figure, listed, signed } from "../lib/words.js";
import { chart, swatch } from "./chart.js";

export const winnersText = ({ winners }) =>
  `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;

export function winnersView(sheet) {
  const { standings, rounds } = sheet;
  return h(
    "section.panel.felt.winners",
    {},
    h("h2", FOCUS, winnersText(sheet)),
    h("p", {}, `${figure(standings[0].total)} points after ${counted(rounds.length, "round")}.`),
  );
}

export function standingsView(names, { standings, rounds }) {
  const place = ({ name, total, rank }) =>
    h(
      "li",
      {},
      h("span.rank", { class: rank === 1 && "first" }, rank),
      h("span.name", {}, name),
      swatch(names.indexOf(name)),
      h("b.total", {}, figure(total)),
    );
  return h(
    "section.panel",
    {},
    h(
      "div.spread",
      {},
      h("h2", {}, "Standings"),
      h("small", {}, rounds.length > 0 && `After round ${rounds.length}`),
    ),
    rounds.length
      ? [h("ol.standings", {}, standings.map(place)), chart(names, rounds)]
      : h("p.soft", {}, "They appear when the first round is saved."),
  );
}

export function roundsView(names, { rounds, warnings }, correct) {
  const row = ({ round, players, warnings: own }) =>
    h(
      "tr",
      { class: own.length > 0 && "doubted" },
      h(
        "th",
        { scope: "row" },
        button(
          "button",
          { "aria-label": `Correct round ${round}`, onclick: () => correct(round - 1) },
          round,
        ),
      ),
      names.map((name) => cell(players.find((line) => line.name === name))),
    );
  return h(
    "section.panel",
    {},
    h(
      "div",
      {},
      h("h2", {}, "Rounds"),
      h(
        "p.soft",
        {},
        "The total, over won/bid and the round's points. Tap a round's number to correct it.",
      ),
    ),
    h(
      "div.scroller",
      {},
      h(
        "table.rounds",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            h("th", { scope: "col" }, "Round"),
            names.map((name) => h("th", { scope: "col" }, name)),
          ),
        ),
        h("tbody", {}, rounds.map(row)),
      ),
    ),
    warnings.map(({ round, message }) => h("p.note", {}, h("b", {}, `Round ${round}: `), message)),
  );
}

function cell(line) {
  if (!line) return h("td", {}, "–");
  const { total, won, bid, points } = line;
  return h(
    "td",
    {},
    h("b", {}, figure(total)),
    h(
      "small",
      {},
      `${won}/${bid} `,
      h("span", { class: points < 0 ? "bad" : "good" }, signed(points)),
    ),
  );
}
