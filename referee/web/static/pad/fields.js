// What a column of a file can be taken for: the fields of the API's `heading`, with their titles.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { optionTitle } from "../lib/titles.js";
import { captures } from "./bonuses.js";

export const SKIP = "skip";

/** @returns {[title: string, fields: Record<string, string>][]} */
const groups = () => [
  [
    t("A player's round"),
    {
      round: t("Round"),
      player: t("Player"),
      bid: t("Bid"),
      won: t("Tricks won"),
      bonus: t("Bonus"),
      adjustment: t("Adjustment"),
      penalty: t("Penalty"),
      cards: t("Cards dealt to each player"),
      wager: t("The Rascal's wager"),
      bid_change: t("Harry's change to the bid"),
      changed_bid: t("The bid after Harry's change"),
      cannonball: optionTitle("cannonball"),
      allies: t("Loot allies"),
    },
  ],
  [
    t("Only compared with our figures"),
    {
      points: t("The round's points"),
      bid_points: t("Points for the bid"),
      total: t("Running total"),
      score: t("Points or total"),
    },
  ],
  [
    t("Number of cards captured"),
    Object.fromEntries(captures().map(({ field, title }) => [field, title])),
  ],
  [
    t("Other"),
    {
      bonus_from_captures: t("Part of the bonus that is for captured cards"),
      exact_bonus: t("Part of the bonus that needs an exact bid"),
      starting_score: t("Starting score"),
      joins_at: t("First round played"),
      leaves_after: t("Last round played"),
      game: t("Name of the game"),
      ended: t("The game ended early"),
      options: t("Rules"),
      round_options: t("Rules of one round"),
    },
  ],
];

export const fieldChoices = () => [
  h("option", { value: SKIP }, t("Not counted")),
  groups().map(([label, fields]) =>
    h(
      "optgroup",
      { label },
      Object.entries(fields).map(([value, title]) => h("option", { value }, title)),
    ),
  ),
];
