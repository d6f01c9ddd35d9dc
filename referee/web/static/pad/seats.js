// The players' form in the middle of a game: who joins, who leaves, who sits where and who deals.

import { Refusal } from "../lib/api.js";
import { checkNames, LONGEST_NAME } from "../lib/checks.js";
import { button, field } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { pointsField } from "./points.js";
import { absentFrom, holders, leadingSeat, startingScore, startingScores } from "./roster.js";
import { leaversView, renameNote, spelt } from "./spellings.js";

/** @import {Game, Rules, Seat, Settings, Spelling} from "./types.js" */
/** @typedef {(seats: Seat[]) => void} SetSeats */

/** @param {Seat[]} seats */
export function checkSeats(seats) {
  const names = seats.map(({ name }) => name.trim());
  const number = names.indexOf("") + 1;
  if (number) throw new Refusal(t("Player {number} needs a name.", { number }));
  checkNames(names);
}

/**
 * @param {Rules} rules
 * @param {Game} game
 * @param {Settings} form
 * @param {(change: Partial<Settings>) => void} edit
 */
export function seatsView(rules, game, { seats, spellings = [] }, edit) {
  /** @type {SetSeats} */
  const set = (seats) => edit({ seats });
  const respell = (/** @type {Spelling[]} */ spellings) => edit({ spellings });
  const held = holders(game, seats);
  const isFull = seats.length >= rules.max_players;
  const add = (/** @type {string | null} */ was) => {
    const points = was === null ? 0 : startingScore(game, was);
    set([...seats, { name: was === null ? "" : spelt(spellings, was), was, points, deals: false }]);
    document.getElementById(`seat-${seats.length}`)?.focus();
  };
  const bringBack = (/** @type {string} */ name) =>
    button(
      "button",
      { "aria-label": t("Bring back {name}", { name }), off: isFull, onclick: () => add(name) },
      t("Bring back"),
    );
  return h(
    "section.panel",
    {},
    h("div", {}, h("h2", FOCUS, t("Who is playing?")), h("p.soft", {}, t("In playing order."))),
    h(
      "ol.roster",
      {},
      seats.map((seat, index) =>
        h(
          "li",
          {},
          nameRow(rules, seats, index, set),
          startField(game, seats, index, (points) =>
            set(withSeat(seats, index, { points, was: held[index] ?? null })),
          ),
          held[index] && held[index] !== seat.name.trim() && renameNote(held[index]),
        ),
      ),
    ),
    button("button", { off: isFull, onclick: () => add(null) }, t("Add a player")),
    dealerField(game, seats, set),
    leaversView(absentFrom(game, seats), spellings, respell, bringBack),
  );
}

/**
 * @param {Seat[]} seats
 * @param {number} index
 * @param {Partial<Seat>} change
 */
export const withSeat = (seats, index, change) =>
  seats.map((seat, each) => (each === index ? { ...seat, ...change } : seat));

/**
 * @param {Rules} rules
 * @param {Seat[]} seats
 * @param {number} index
 * @param {SetSeats} set
 */
function nameRow(rules, seats, index, set) {
  const number = index + 1;
  const others = seats.filter((_, each) => each !== index);
  const seat = /** @type {Seat} */ (seats[index]);
  /**
   * @param {number} to
   * @param {string} label
   * @param {string} arrow
   */
  const mover = (to, label, arrow) => {
    const onclick = () => {
      set([...others.slice(0, to), seat, ...others.slice(to)]);
      document.getElementById(`move-${to}${arrow}`)?.focus();
    };
    const props = { id: `move-${index}${arrow}`, "aria-label": label, off: !seats[to], onclick };
    return button("button.quiet", props, arrow);
  };
  return h(
    "div.seat-name",
    {},
    nameField(seats, index, set),
    mover(index - 1, t("Move player {number} up", { number }), "↑"),
    mover(index + 1, t("Move player {number} down", { number }), "↓"),
    button(
      "button.quiet",
      {
        "aria-label": t("Remove player {number}", { number }),
        off: seats.length <= rules.min_players,
        onclick: () => set(others),
      },
      "✕",
    ),
  );
}

/**
 * @param {Seat[]} seats
 * @param {number} index
 * @param {SetSeats} set
 */
export function nameField(seats, index, set) {
  const number = index + 1;
  return h("input", {
    id: `seat-${index}`,
    type: "text",
    "aria-label": t("Player {number}", { number }),
    placeholder: t("Player {number}", { number }),
    autocomplete: "off",
    autocapitalize: "words",
    maxlength: LONGEST_NAME,
    value: seats[index]?.name,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      set(withSeat(seats, index, { name: target.value })),
  });
}

/**
 * Whoever missed the first round may start with points.
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {number} index
 * @param {(points: number) => void} set
 */
export function startField(game, seats, index, set) {
  const holder = holders(game, seats)[index];
  const points = startingScores(game, seats)[index] ?? 0;
  const isLate = game.rounds[0]?.players.every(({ name }) => name !== holder);
  return (isLate || points !== 0) && pointsField(t("Starting score"), points, set);
}

/**
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {SetSeats} set
 */
function dealerField(game, seats, set) {
  const dealing = (leadingSeat(game, seats) + seats.length - 1) % seats.length;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) =>
    set(seats.map((seat, index) => ({ ...seat, deals: index === target.selectedIndex })));
  const choices = seats.map(({ name }, index) =>
    h("option", { value: index }, name || t("Player {number}", { number: index + 1 })),
  );
  return field(
    t("Dealer of this round"),
    t("The next player leads."),
    h("select", { name: "dealer", value: dealing, onchange }, choices),
  );
}
