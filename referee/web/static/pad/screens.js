// The score pad's two screens: the players' form, and the game.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { changes, editionPicker, moreOptions } from "../lib/settings.js";
import { setupForm } from "../lib/setup.js";
import { roundView } from "./round.js";
import { roundsView, standingsView, winnersView } from "./standings.js";

const NO_BEARING = ["lead_after_character", "king_takes", "kraken_lead", "on_revoke"];

/** With a game in progress, the form changes that game's names and options. */
export function setupScreen({ rules, setup, game }, actions) {
  const { options } = setup;
  const setOptions = (changed) => actions.editSetup({ ...setup, options: changed });
  return setupForm({
    rules,
    setup,
    set: actions.editSetup,
    submit: actions.start,
    fixed: game !== null,
    settings: [
      editionPicker(rules, options, setOptions),
      moreOptions("More cards and rules", rules, options, setOptions, NO_BEARING),
    ],
    actions: [
      h("button.primary", { tabindex: 0 }, game ? "Apply to this game" : "Start scoring"),
      game
        ? button("button.quiet", { onclick: () => actions.editSetup(null) }, "Cancel")
        : importButton(actions),
    ],
  });
}

export function gameScreen(view, actions) {
  const { game, facts } = view;
  const { sheet } = facts;
  const played = sheet.rounds.length > 0;
  return h(
    "div.columns",
    {},
    h(
      "div.stack",
      {},
      game.notes.length > 0 && importNotes(game.notes, actions),
      view.cardsDealt ? roundView(view, actions) : winnersView(sheet),
    ),
    h(
      "div.stack",
      {},
      standingsView(game.names, sheet),
      played && roundsView(game.names, sheet, actions.correct),
      h(
        "section.panel",
        {},
        h(
          "div",
          {},
          h("h2", {}, "This game"),
          h(
            "p.soft",
            {},
            [`${sheet.options.edition} edition`, ...changes(game.options)].join(" · "),
          ),
        ),
        h(
          "div.tools",
          {},
          button("button", { off: !played, onclick: actions.exportCsv }, "Export CSV"),
          importButton(actions),
          button("button", { onclick: actions.openSettings }, "Settings"),
          button("button", { onclick: actions.newGame }, "New game"),
        ),
      ),
    ),
  );
}

function importButton(actions) {
  const onchange = async ({ target }) => {
    const [chosen] = target.files;
    if (!chosen) return;
    // A copy, so that trying again still works, and the same file can be chosen again.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    target.value = "";
    actions.importCsv(file);
  };
  return [
    button("button", { onclick: () => document.getElementById("csv").click() }, "Import CSV"),
    h("input", {
      id: "csv",
      type: "file",
      accept: ".csv,.tsv,.txt,text/csv",
      hidden: true,
      onchange,
    }),
  ];
}

function importNotes(notes, actions) {
  return h(
    "section.note.stack",
    {},
    h("h2", {}, "About the imported file"),
    h(
      "ul.import-notes",
      { tabindex: 0 },
      notes.map((note) => h("li", {}, note)),
    ),
    button("button", { onclick: actions.dismissNotes }, "Got it"),
  );
}
