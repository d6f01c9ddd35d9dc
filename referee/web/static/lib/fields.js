// The control for one option, of whatever type the API gives it.

import { optionFault } from "./checks.js";
import { checkbox, field } from "./controls.js";
import { h } from "./dom.js";
import { fromText, inFull, withOption } from "./options.js";
import { namedSchedules } from "./schedule.js";
import { choiceTitle } from "./titles.js";

/** @import {Form, Option, OptionValue} from "./answers.js" */

/**
 * @param {Form} form
 * @param {Option} option
 */
export function optionField({ rules, options, set, players }, option) {
  const value = inFull(rules, options)[option.name];
  /** @param {OptionValue} changed */
  const change = (changed) => set(withOption(rules, options, option.name, changed));
  const fault = optionFault(rules, options, option, players);
  return [
    option.name === "schedule" && namedSchedules(rules.schedules ?? [], value, change),
    field(option.title, option.description, control(option, value, change, fault)),
    fault && h("p.fault", { role: "alert" }, fault),
  ];
}

/**
 * @param {Option} option
 * @param {OptionValue} value
 * @param {(value: OptionValue) => void} change
 * @param {string | null} fault
 */
function control({ name, type, choices = [] }, value, change, fault) {
  if (type === "boolean") return checkbox(value === true, change, { name });
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(fromText(type, target.value));
  if (type === "choice") {
    return h(
      "select",
      { name, value, onchange },
      choices.map((each) => h("option", { value: each }, choiceTitle(name, each))),
    );
  }
  return h(`input.${type}`, {
    key: type,
    name,
    type: "text",
    inputmode: type === "integer" && "numeric",
    "aria-invalid": fault && true,
    value: [value].flat().join(", "),
    onchange,
  });
}
