// The Coup table's screens: the players' form, the game, and a game that could not be opened.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { optionsForm } from "../lib/settings.js";
import { setupForm, typedNames } from "../lib/setup.js";
import { choicesView } from "./choices.js";
import { leaversView } from "./leaving.js";
import { openingForm } from "./opening.js";
import { recapView } from "./recap.js";
import { largerDeckNote, NO_BEARING, rulesView } from "./rules.js";
import { coinsView, seatsView } from "./seats.js";
import { storyView } from "./story.js";

export function setupScreen({ rules, setup, last }, actions) {
  const setOptions = (options) => actions.editSetup({ ...setup, options });
  const players = typedNames(setup).length;
  return setupForm({
    rules,
    setup,
    set: actions.editSetup,
    submit: actions.start,
    settings: [
      h(
        "p.soft",
        {},
        t("Deal the real cards as usual. This page never needs to see one that is face down."),
      ),
      largerDeckNote(rules, players),
      optionsForm(rules, setup.options, setOptions, NO_BEARING, players),
      openingForm(rules, setup, actions.editSetup),
    ],
    actions: [
      h("button.primary", { tabindex: 0 }, t("Start the game")),
      last && button("button", { onclick: actions.reopen }, t("Back to the last game")),
    ],
  });
}

function question({ position, afterPass }) {
  const name = position.winners[0] ?? position.next[0].player;
  return {
    draft: t("Each player picks a card"),
    action: t("{name}'s turn", { name }),
    challenge: afterPass ? t("Challenge or block?") : t("Any challenge?"),
    block: t("Any block?"),
    "challenge-block": t("Challenge the block?"),
    prove: t("Can {name} prove it?", { name }),
    lose: t("{name} loses a card", { name }),
    exchange: t("{name} chooses what to keep", { name }),
    show: t("{name} shows a card", { name }),
    examine: t("{name} decides", { name }),
    over: t("{name} wins", { name }),
  }[position.phase];
}

export function gameScreen({ rules, game, table }, actions) {
  const { position, events } = table;
  const over = position.winners.length > 0;
  const { players, turn } = position.state;
  const onTurn = players.find(({ name }) => name === turn);
  return h(
    "div.columns",
    {},
    h(
      "div.stack",
      {},
      seatsView(rules, position),
      h(
        "section.panel.prompt",
        {},
        h(
          "div.question",
          {},
          h("h2", FOCUS, question(table)),
          position.phase === "action" && coinsView(onTurn.coins),
          button("button.undo", { onclick: actions.undo, "data-undo": true }, t("Undo")),
        ),
        recapView(table),
        // A new key for each position, so that focus starts again from the question.
        h(
          "div.choices",
          { key: game.steps.length },
          over
            ? button("button.primary", { onclick: actions.newGame }, t("Play again"))
            : choicesView(rules, table, actions.play),
        ),
      ),
    ),
    h(
      "div.stack",
      {},
      storyView(events),
      rulesView(rules, table),
      !over &&
        position.phase !== "draft" &&
        h(
          "details.panel",
          {},
          h("summary", {}, t("Someone has to leave")),
          leaversView(rules, position, actions.play),
        ),
      !over && button("button", { onclick: actions.newGame }, t("New game")),
    ),
  );
}

/** A stored game whose table is not stored with it, while the API cannot or will not replay it. */
export function unopenedScreen(_, actions) {
  return h(
    "section.panel",
    {},
    h("h2", FOCUS, t("The last game cannot be shown just now")),
    h("p", {}, t("It is still stored in this browser.")),
    button("button.primary", { onclick: actions.refresh }, t("Open it again")),
    button("button", { onclick: actions.newGame }, t("New game")),
  );
}
