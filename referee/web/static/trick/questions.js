// What the trick page asks the API.

import { post, Refusal } from "../lib/api.js";
import { checkOptions } from "../lib/checks.js";
import { t } from "../lib/language.js";
import { rulesAt } from "../lib/titles.js";
import { plankChoices } from "./plank.js";
import { isLeft } from "./supply.js";
import { playersOf } from "./volley.js";

/** @import {Options, Rules} from "../lib/answers.js" */
/** @import {Answer, Trick} from "./trick.js" */

const API = "/v1/skull-king";

/**
 * An unknown card could be any in the box, so its playable cards are the deck. What a card can do
 * depends on the options, so the deck has the rules as they stand for these.
 * @param {Rules} rules
 * @param {Options} options
 * @returns {Promise<{options: Options, cards: string[], rules: Rules}>}
 */
export async function askDeck(rules, options) {
  checkOptions(rules, options);
  const [{ playable }, atTable] = await Promise.all([
    post(`${API}/playable`, { hand: [null], trick: [], options }),
    rulesAt("skull-king", options),
  ]);
  return { options, cards: playable, rules: atTable };
}

/**
 * Null while there is no card, or the table has yet to say who walks the plank.
 * @param {Rules} rules
 * @param {Trick} trick
 * @returns {Promise<Answer | null>}
 */
export async function askVerdict(rules, trick) {
  const { cards, options } = trick;
  const pirates = plankChoices(rules, cards);
  const plank = pirates.find((index) => index === trick.plank);
  if (!cards.length || (pirates.length && plank === undefined)) return null;
  const request = { cards, players: playersOf(trick) ?? undefined, options, plank_index: plank };
  return { result: await post(`${API}/trick`, request) };
}

/**
 * The API's no is an answer too, and is shown where the verdict would be.
 * @param {unknown} error
 * @param {Rules} rules
 * @param {string[]} deck
 * @param {string[]} cards
 * @returns {Answer}
 */
export function refused(error, rules, deck, cards) {
  if (!(error instanceof Refusal && error.isFinal)) throw error;
  return { refusal: inPlayersWords(error, rules, deck, cards) };
}

/**
 * The API explains a malformed request to programmers, in English.
 * @param {Refusal & {pointer?: string, status?: number, errors?: unknown}} error
 * @param {Rules} rules
 * @param {string[]} deck
 * @param {string[]} cards
 */
function inPlayersWords({ message, pointer, status, errors }, rules, deck, cards) {
  const isThePagesOwn = !errors;
  if (isThePagesOwn) return message;
  const stranger = cards.findIndex((name) => !deck.includes(name));
  if (stranger >= 0) return t("Card {number} is not in this box.", { number: stranger + 1 });
  const extra = cards.findIndex((name, index) => !isLeft(rules, cards.slice(0, index), name));
  if (extra >= 0)
    return t("Card {number} is one copy more than the box has.", { number: extra + 1 });
  if (pointer === "/cards") return t("No trick has this many cards.");
  const breaksARule = status === 409;
  return breaksARule ? message : t("The link is damaged. Clear the trick and tap its cards again.");
}
