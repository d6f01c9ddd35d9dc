// The settings form, built from the options that the API lists.

import { checkbox, field, segments } from "./controls.js";
import { h } from "./dom.js";
import { fromText, inFull, withOption } from "./options.js";
import { label } from "./words.js";

export function editionPicker(rules, options, set) {
  const option = rules.options.find(({ name }) => name === "edition");
  if (!option) return null;
  const choices = rules.editions.map(({ name }) => [name, name]);
  const choose = (edition) => set(withOption(rules, options, "edition", edition));
  return h(
    "div.edition",
    {},
    h("h3", {}, "Edition"),
    segments("Edition", choices, inFull(rules, options).edition, choose),
    h("small", {}, option.description),
  );
}

/** `hidden` names the options that have no bearing on the page. One that is set shows anyway. */
export function moreOptions(title, rules, options, set, hidden) {
  const values = inFull(rules, options);
  const isShown = ({ name }) => name !== "edition" && (name in options || !hidden.includes(name));
  const switchesFirst = (a, b) => (b.type === "boolean") - (a.type === "boolean");
  const optionField = (option) => {
    const change = (value) => set(withOption(rules, options, option.name, value));
    return field(
      label(option.name),
      option.description,
      control(option, values[option.name], change),
    );
  };
  return h(
    "details",
    {},
    h("summary", {}, h("span", {}, `${title} `, h("small", {}, changes(options).join(", ")))),
    h("div.fields", {}, rules.options.filter(isShown).sort(switchesFirst).map(optionField)),
  );
}

/** The options that differ from the edition's, in a few words each. */
export function changes(options) {
  return Object.entries(options)
    .filter(([name]) => name !== "edition")
    .map(([name, value]) =>
      value === true ? label(name) : `${label(name)}: ${value === false ? "off" : value}`,
    );
}

function control({ name, type, choices }, value, change) {
  if (type === "boolean") return checkbox(value === true, change, { name });
  const onchange = (event) => change(fromText(type, event.target.value));
  if (type === "choice") {
    return h(
      "select",
      { name, value, onchange },
      choices.map((each) => h("option", { value: each }, label(each))),
    );
  }
  const text = [value].flat().join(", ");
  return h(`input.${type}`, {
    key: type,
    name,
    type: "text",
    inputmode: type === "integer" && "numeric",
    value: text,
    onchange,
  });
}
