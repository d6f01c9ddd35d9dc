// Says in a player's words what is wrong with a form. The API's own words are for programmers.

import { Refusal } from "./api.js";
import { t } from "./language.js";
import { inFull } from "./options.js";
import { optionTitle } from "./titles.js";

/** @import {Option, Options, OptionValue, Rules} from "./answers.js" */

export const LONGEST_NAME = 64;

/**
 * What is wrong with one option, or null. The limits and the conflicts are the API's.
 * @param {Rules} rules
 * @param {Options} options
 * @param {Option} option
 * @param {number} [players] How many are seated, if that is known.
 */
export function optionFault(rules, options, option, players = 0) {
  const value = inFull(rules, options)[option.name];
  const conflict = value && conflictOf(rules, options, option.name);
  if (conflict) return aboutOption(option.name, conflict.message);
  const isSeated = players >= rules.min_players && players <= rules.max_players;
  return valueFault(option, value) ?? (isSeated ? playersFault(option, value, players) : null);
}

/**
 * What keeps an option from being turned on beside the others, if anything does.
 * @param {Rules} rules
 * @param {Options} options
 * @param {string} name
 */
export function conflictOf(rules, options, name) {
  const all = inFull(rules, options);
  return rules.conflicts?.find((each) => each.option === name && all[each.other] === each.value);
}

/**
 * @param {Option} option
 * @param {OptionValue} value
 * @param {number} players
 */
function playersFault({ title, max_players, max_players_when_off }, value, players) {
  const most = (value === true ? max_players : max_players_when_off) ?? players;
  if (players <= most) return null;
  const values = { option: title, most };
  return value === true
    ? t("“{option}” is for no more than {most} players.", values)
    : t("For more than {most} players, turn on “{option}”.", values);
}

/**
 * @param {Option} option
 * @param {OptionValue} value
 */
function valueFault(option, value) {
  const { type, title, choices = [], minimum = 0, maximum = 0, max_items = 0 } = option;
  // No form gives these, but a damaged link can.
  const isChoice = typeof value === "string" && choices.includes(value);
  if ((type === "choice" && !isChoice) || (type === "boolean" && typeof value !== "boolean")) {
    return t("“{option}” cannot be “{value}”. Choose it again.", {
      option: title,
      value: String(value),
    });
  }
  /** @param {unknown} each */
  const fits = (each) => typeof each === "number" && minimum <= each && each <= maximum;
  const values = { option: title, least: minimum, most: maximum, items: max_items };
  if (type === "integer" && !fits(value)) {
    return t("“{option}” needs a whole number from {least} to {most}.", values);
  }
  const isList = Array.isArray(value) && value.length > 0 && value.length <= max_items;
  if (type === "integer-list" && !(isList && value.every(fits))) {
    return t(
      "“{option}” needs 1 to {items} numbers from {least} to {most}, with commas between them.",
      values,
    );
  }
  return null;
}

/**
 * Throws a `Refusal` for the first option at fault.
 * @param {Rules} rules
 * @param {Options} options
 * @param {number} [players]
 */
export function checkOptions(rules, options, players) {
  for (const option of rules.options) {
    const fault = optionFault(rules, options, option, players);
    if (fault) throw new Refusal(fault);
  }
}

/**
 * Throws a `Refusal` if two players could not be told apart.
 * @param {string[]} names
 */
export function checkNames(names) {
  const plain = names.map((name) => name.normalize().toLowerCase());
  const name = names.find((name, seat) => plain.indexOf(name.normalize().toLowerCase()) < seat);
  if (name === undefined) return;
  throw new Refusal(t("Two players are called {name}. Give each a name of their own.", { name }));
}

/**
 * A refusal's message, with the option that it is about.
 * @param {{message: string, pointer?: string}} refusal
 */
export function withField({ message, pointer = "" }) {
  const [, name] = /\/options\/(\w+)/.exec(pointer) ?? [];
  return name ? aboutOption(name, message) : message;
}

/**
 * @param {string} name
 * @param {string} problem
 */
const aboutOption = (name, problem) =>
  t("Check “{option}”. {problem}", { option: optionTitle(name), problem });
