// The Coup table's two screens: the players' form, and the game.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { moreOptions } from "../lib/settings.js";
import { setupForm } from "../lib/setup.js";
import { label } from "../lib/words.js";
import { choicesView } from "./choices.js";
import { seatsView } from "./seats.js";
import { storyView, turnsOf } from "./story.js";

// The page itself asks for every proof and sends every pass.
const NO_BEARING = ["auto_reveal", "implied_passes"];

export function setupScreen({ rules, setup }, actions) {
  const setOptions = (options) => actions.editSetup({ ...setup, options });
  return setupForm({
    rules,
    setup,
    set: actions.editSetup,
    submit: actions.start,
    settings: h(
      "div",
      {},
      h(
        "p.soft",
        {},
        "Deal the real cards as usual. This page never needs to see one that is face down.",
      ),
      moreOptions("Variants and house rules", rules, setup.options, setOptions, NO_BEARING),
    ),
    actions: h("button.primary", { tabindex: 0 }, "Start the game"),
  });
}

function question({ position, afterPass }) {
  const who = position.next[0]?.player;
  const questions = {
    action: `${who}'s turn`,
    challenge: afterPass ? "Challenge or block?" : "Any challenge?",
    block: "Any block?",
    "challenge-block": "Challenge the block?",
    prove: `Can ${who} prove it?`,
    lose: `${who} loses a card`,
    exchange: `${who} chooses what to keep`,
    show: `${who} shows a card`,
    examine: `${who} decides`,
    over: `${position.winners[0]} wins`,
  };
  return questions[position.phase] ?? label(position.phase);
}

export function gameScreen({ rules, game, table }, actions) {
  const { position, events } = table;
  const over = position.winners.length > 0;
  return h(
    "div.columns",
    {},
    h(
      "div.stack",
      {},
      seatsView(position),
      h(
        "section.panel.prompt",
        {},
        h(
          "div.spread",
          {},
          h("h2", FOCUS, question(table)),
          button("button.undo", { off: !game.steps.length, onclick: actions.undo }, "Undo"),
        ),
        h("p.latest", {}, turnsOf(events).at(-1)?.join(" ")),
        // A new key for each position, so that focus starts again from the question.
        h(
          "div.choices",
          { key: game.steps.length },
          over
            ? button("button.primary", { onclick: actions.newGame }, "Play again")
            : choicesView(table, actions.play),
        ),
      ),
    ),
    h(
      "div.stack",
      {},
      storyView(events),
      h("details.panel", {}, h("summary", {}, "The rules"), rulesList(rules)),
      !over &&
        h(
          "details.panel",
          {},
          h("summary", {}, "Someone has to leave"),
          leavers(position, actions),
        ),
      !over && button("button", { onclick: actions.newGame }, "New game"),
    ),
  );
}

// The rules that a table looks up. The rest are about hosting a game.
const LOOKED_UP = [
  "income",
  "foreign-aid",
  "tax",
  "exchange",
  "steal",
  "assassinate",
  "coup",
  "forced-coup",
  "challenge",
  "blocking",
  "costs",
  "inquisitor",
  "examine",
  "factions",
  "convert",
  "embezzle",
];

function rulesList({ rules }) {
  const found = LOOKED_UP.flatMap((wanted) => rules.filter(({ id }) => id === wanted));
  return h(
    "ul.rules",
    {},
    found.map(({ id, text }) => h("li", {}, h("b", {}, `${label(id)}. `), text)),
  );
}

function leavers({ state }, actions) {
  const leave = ({ name }) =>
    button(
      "button",
      { key: name, onclick: () => actions.play([{ type: "forfeit", player: name }]) },
      `${name} leaves`,
    );
  return h("div.moves", {}, state.players.filter(({ cards }) => cards.length).map(leave));
}
