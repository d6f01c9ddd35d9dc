// The score pad's screens: a new game's form, a game's settings, and the game.

import { withField } from "../lib/checks.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { changes, optionsForm } from "../lib/settings.js";
import { setupForm } from "../lib/setup.js";
import { choiceTitle } from "../lib/titles.js";
import { listed } from "../lib/words.js";
import { extraRoundsNote } from "./deleting.js";
import { spellingsView } from "./finished.js";
import { isBegun } from "./pad.js";
import { pastView } from "./past-games.js";
import { importView } from "./reading.js";
import { roundView } from "./round.js";
import { seatsView } from "./seats.js";
import { isOver } from "./sheet.js";
import { roundsView, standingsView, unfinishedView, winnersView } from "./standings.js";

const NO_BEARING = [
  "lead_after_character",
  "king_takes",
  "kraken_lead",
  "whale_lead",
  "frees_suit",
  "on_revoke",
  "rascal_after_last_trick",
];

export function screen(view, actions) {
  const { setup, game, away, canUndo, undid } = view;
  const body = !setup ? gameScreen : game ? settingsScreen : setupScreen;
  return [
    h(
      "div.pad-bar",
      {},
      h("p.soft", { role: "status" }, undid ?? (away && t("No connection"))),
      button("button.quiet", { "data-undo": true, off: !canUndo, onclick: actions.undo }, t("Undo")),
    ),
    body !== settingsScreen && importView(game?.notes ?? [], view.reading, actions),
    h("div", { key: body.name }, body(view, actions)),
  ];
}

function rulesForm({ rules, setup }, actions) {
  const setOptions = (options) => actions.editSetup({ ...setup, options });
  const players = setup.seats ?? setup.names.filter((name) => name.trim());
  return optionsForm(rules, setup.options, setOptions, NO_BEARING, players.length);
}

function setupScreen(view, actions) {
  const { rules, setup, past } = view;
  return setupForm({
    rules,
    setup,
    set: actions.editSetup,
    submit: actions.start,
    settings: rulesForm(view, actions),
    actions: [
      h("button.primary", { tabindex: 0 }, t("Start scoring")),
      importButton(actions),
      pastView(rules, past, actions),
    ],
  });
}

function settingsScreen(view, actions) {
  const { rules, setup, game } = view;
  const edit = (change) => actions.editSetup({ ...setup, ...change });
  return h(
    "div.columns",
    {},
    isOver(rules, game)
      ? spellingsView(game, setup, edit, actions)
      : seatsView(rules, game, setup, edit),
    h(
      "div.stack",
      {},
      h("section.panel", {}, h("h2", {}, t("Rules")), rulesForm(view, actions)),
      button("button.primary", { onclick: actions.applySettings }, t("Apply to this game")),
      button("button.quiet", { onclick: actions.closeSettings }, t("Cancel")),
    ),
  );
}

function gameScreen(view, actions) {
  const { rules, game, past, sheet, round, refusal } = view;
  const ending = sheet.finished ? winnersView : unfinishedView;
  return h(
    "div.columns",
    {},
    h(
      "div.stack",
      {},
      extraRoundsNote(view, actions),
      round ? roundView(view, actions) : ending(game, sheet, actions),
      refusal && refusalNote(refusal),
      view.away &&
        round &&
        h("p.calm", {}, t("Play on: the pad adds up by itself until the server can be reached.")),
    ),
    h(
      "div.stack",
      {},
      standingsView(game, sheet),
      game.rounds.length > 0 && roundsView(game, sheet, actions.correct),
      toolsView(view, actions),
      pastView(rules, past, actions),
    ),
  );
}

function refusalNote(refusal) {
  return h(
    "div.note",
    { role: "alert" },
    h("p", {}, t("The server refuses this game, so its points have not been checked.")),
    h("p", {}, withField(refusal)),
  );
}

function toolsView(view, actions) {
  const { game, sheet } = view;
  const settings = isOver(view.rules, game) ? t("Correct this game") : t("Players and rules");
  const rules = [choiceTitle("edition", sheet.options.edition), ...changes(game.options)];
  const canEnd = game.rounds.length > 0 && !game.ended && !sheet.finished;
  return h(
    "section.panel",
    {},
    h(
      "div",
      {},
      h("h2", {}, t("This game")),
      h("p.soft", {}, rules.join(" · ")),
      ownRulesNote(game),
    ),
    h(
      "div.tools",
      {},
      button("button", { onclick: actions.openSettings }, settings),
      button("button", { off: !canEnd, onclick: actions.endGame }, t("End early")),
      button("button", { off: !isBegun(game), onclick: actions.exportCsv }, t("Export CSV")),
      importButton(actions),
      button("button", { onclick: actions.newGame }, t("New game")),
    ),
    h("p.soft", {}, t("A new game erases nothing: this one is kept under past games.")),
  );
}

function ownRulesNote({ rounds, draft }) {
  const numbers = [...rounds, draft].flatMap(({ options }, index) => (options ? `${index + 1}` : []));
  const text = tn(
    "Round {numbers} has other rules.",
    "Rounds {numbers} have other rules.",
    numbers.length,
    { numbers: listed(numbers) },
  );
  return numbers.length > 0 && h("p.soft", {}, text);
}

function importButton(actions) {
  const onchange = async ({ target }) => {
    const [chosen] = target.files;
    if (!chosen) return;
    // A copy, so that trying again still works, and the same file can be chosen again.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    target.value = "";
    actions.importFile(file);
  };
  return [
    button("button", { onclick: () => document.getElementById("csv").click() }, t("Import a file")),
    h("input", {
      id: "csv",
      type: "file",
      accept: ".csv,.tsv,.txt,.xlsx,.ods,text/csv",
      hidden: true,
      onchange,
    }),
  ];
}
