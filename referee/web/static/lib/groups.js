// Three ways to draw a group of options: in plain sight, behind one switch, or folded away.

import { conflictOf, optionFault } from "./checks.js";
import { checkbox, field } from "./controls.js";
import { h } from "./dom.js";
import { optionField } from "./fields.js";
import { t } from "./language.js";
import { inFull, withOption } from "./options.js";
import { changes } from "./titles.js";

/** @import {Form, Group, Option} from "./answers.js" */

/**
 * Switches side by side. Each says what it does once it is on.
 * @param {Form} form
 * @param {Group} group
 */
export function openGroup(form, { title, members }) {
  const { rules, options, set } = form;
  const values = inFull(rules, options);
  /** @param {Option} option */
  const chip = ({ name, title }) => {
    const change = (/** @type {boolean} */ isOn) => set(withOption(rules, options, name, isOn));
    return field(title, null, checkbox(values[name] === true, change, { name }));
  };
  const added = members.filter(({ name }) => options[name] === true);
  return h(
    "div.open-group",
    { role: "group", "aria-label": title },
    h("h3", {}, title),
    h("div.chips", {}, members.map(chip)),
    added.map(({ description }) => h("p.soft", {}, description)),
    faultsOf(form, members).map((fault) => h("p.fault", { role: "alert" }, fault)),
  );
}

/**
 * One switch for all of a pack that the other options allow. It says why any is left out.
 * @param {Form} form
 * @param {Group} group
 */
export function packGroup(form, group) {
  const { rules, options, set } = form;
  const names = group.members.map(({ name }) => name);
  const conflict = (/** @type {string} */ name) => conflictOf(rules, options, name)?.message;
  const allowed = names.filter((name) => !conflict(name));
  const on = names.filter((name) => options[name]);
  const isWhole = on.length > 0 && allowed.every((name) => on.includes(name));
  /** @param {boolean} isOn */
  const change = (isOn) =>
    set(
      names.reduce(
        (changed, name) => withOption(rules, changed, name, isOn && allowed.includes(name)),
        options,
      ),
    );
  const reasons = [...new Set(names.map(conflict))].filter(Boolean).join(" ");
  const props = { name: group.name, disabled: !allowed.length && !on.length };
  const parts = { ...group, title: t("Choose single cards of the pack") };
  return h(
    "div.pack",
    {},
    field(group.title, reasons, checkbox(isWhole, change, props)),
    foldedGroup(form, parts, isWhole ? "" : undefined),
  );
}

/**
 * The fold's title lists what was changed, or else what is wrong, so that neither is hidden.
 * @param {Form} form
 * @param {Group} group
 */
export function foldedGroup(form, { name, title, members }, summary = changesIn(form, members)) {
  const [fault] = faultsOf(form, members);
  const note = fault ? h("small.bad", {}, fault) : h("small", {}, summary);
  const fields = members.map((option) => optionField(form, option));
  return h(
    "details",
    { key: name },
    h("summary", {}, h("span", {}, `${title} `, note)),
    h("div.fields", {}, fields),
  );
}

/**
 * @param {Form} form
 * @param {Option[]} members
 */
function changesIn({ options }, members) {
  const own = members.filter(({ name }) => name in options);
  return changes(Object.fromEntries(own.map(({ name }) => [name, options[name]]))).join(" · ");
}

/**
 * @param {Form} form
 * @param {Option[]} members
 */
const faultsOf = ({ rules, options, players }, members) =>
  members.map((option) => optionFault(rules, options, option, players)).filter(Boolean);
