// The form that seats the players. A `setup` is `{names, options}`, as typed so far.

import { Refusal } from "./api.js";
import { checkNames, checkOptions, LONGEST_NAME } from "./checks.js";
import { button } from "./controls.js";
import { FOCUS, h } from "./dom.js";
import { t, tn } from "./language.js";
import { firstOptions } from "./options.js";
import { isListOf, isObject, isText } from "./store.js";

export const firstSetup = (rules) => ({ names: ["", "", ""], options: firstOptions(rules) });

export const isSetup = (setup) => isListOf(setup?.names, isText) && isObject(setup.options);

/** The names that were typed. An empty field is an empty seat. */
export const typedNames = (setup) => setup.names.map((name) => name.trim()).filter(Boolean);

/** The typed names, or a `Refusal` if they cannot play with these options. */
export function seated(rules, setup) {
  const names = typedNames(setup);
  if (names.length < rules.min_players)
    throw new Refusal(
      tn("Name at least {count} player.", "Name at least {count} players.", rules.min_players),
    );
  checkNames(names);
  checkOptions(rules, setup.options, names.length);
  return names;
}

export function setupForm({ rules, setup, set, submit, settings, actions }) {
  const { names } = setup;
  const setNames = (changed) => set({ ...setup, names: changed });
  const canAdd = names.length < rules.max_players;
  const focusSeat = (seat) => document.getElementById(`seat-${seat}`).focus();
  const add = () => {
    setNames([...names, ""]);
    focusSeat(names.length);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  // Enter goes on to the next name, and starts the game only from the last.
  const onEnter = (seat) => (event) => {
    if (event.key !== "Enter" || event.isComposing || seat === names.length - 1) return;
    event.preventDefault();
    focusSeat(seat + 1);
  };
  const seatRow = (name, seat) =>
    h(
      "li.seat-name",
      {},
      h("input", {
        id: `seat-${seat}`,
        type: "text",
        "aria-label": t("Player {number}", { number: seat + 1 }),
        placeholder: t("Player {number}", { number: seat + 1 }),
        autocomplete: "off",
        autocapitalize: "words",
        maxlength: LONGEST_NAME,
        value: name,
        oninput: (event) => setNames(Object.assign([...names], { [seat]: event.target.value })),
        onkeydown: onEnter(seat),
      }),
      button(
        "button.quiet",
        {
          "aria-label": t("Remove player {number}", { number: seat + 1 }),
          off: names.length <= rules.min_players,
          onclick: () => setNames(names.filter((_, each) => each !== seat)),
        },
        "✕",
      ),
    );
  return h(
    "form.columns",
    { onsubmit },
    h(
      "section.panel",
      {},
      h("div", {}, h("h2", FOCUS, t("Who is playing?")), h("p.soft", {}, t("In playing order."))),
      h("ol.seat-names", {}, names.map(seatRow)),
      canAdd && button("button", { onclick: add }, t("Add a player")),
    ),
    h("div.stack", {}, h("section.panel", {}, h("h2", {}, t("Rules")), settings), actions),
  );
}
