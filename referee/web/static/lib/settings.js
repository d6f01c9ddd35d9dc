// The settings form, built from the options and groups that the API lists.

import { h } from "./dom.js";
import { editionsView } from "./editions.js";
import { optionField } from "./fields.js";
import { foldedGroup, openGroup, packGroup } from "./groups.js";
import { t } from "./language.js";
import { inFull, withOption } from "./options.js";

export { changes } from "./titles.js";

// What a table looks for first is not folded away.
const VIEWS = { "extra-cards": openGroup, variants: openGroup, "expansion-pack": packGroup };

/**
 * `hidden` names the options and groups that have no bearing on the page. One that is set shows
 * anyway. With the number of `players`, an option that is made for that many comes first.
 */
export function optionsForm(rules, options, set, hidden, players) {
  const form = { rules, options, set, players };
  const isHidden = ({ name, group }) => hidden.includes(name) || hidden.includes(group);
  const shown = rules.options
    .filter(({ name }) => name !== "edition")
    .filter((option) => option.name in options || !isHidden(option));
  const offered = shown.filter(
    (option) =>
      option.type === "boolean" && option.min_players === players && option.max_players === players,
  );
  const groupView = (group) => {
    const members = shown.filter((each) => each.group === group.name && !offered.includes(each));
    return members.length > 0 && (VIEWS[group.name] ?? foldedGroup)(form, { ...group, members });
  };
  const chooseEdition = (edition) => set(withOption(rules, options, "edition", edition));
  // A copy of the rules that an earlier release kept has no groups.
  const groups = rules.groups ?? [{ title: t("Rules") }];
  return h(
    "div.settings",
    {},
    offered.length > 0 &&
      h(
        "div.offered",
        {},
        offered.map((option) => optionField(form, option)),
      ),
    rules.editions.length > 0 && editionsView(rules, inFull(rules, options).edition, chooseEdition),
    groups.map(groupView),
  );
}
