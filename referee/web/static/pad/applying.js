// Applies the form of players and rules to a game. Where a change could start in more than one
// round, the players are asked.

import { Refusal } from "../lib/api.js";
import { checkOptions } from "../lib/checks.js";
import { choose } from "../lib/confirm.js";
import { t, tn } from "../lib/language.js";
import { checkSpellings, sameSeats } from "./finished.js";
import { hasBids } from "./pad.js";
import { namesIn, withPlaying, withSeats } from "./roster.js";
import { sameRules, withRules } from "./round-rules.js";
import { checkSeats } from "./seats.js";
import { isOver } from "./sheet.js";
import { checkLeavers } from "./spellings.js";

/** @import {Game, Rules, Settings} from "./types.js" */

/**
 * Throws a `Refusal` for a fault in the form. Null if a question was cancelled.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Settings} form
 * @returns {Promise<Game | null>}
 */
export async function withSettings(rules, game, form) {
  const isFinished = isOver(rules, game);
  const seats = isFinished ? sameSeats(game, form.seats) : form.seats;
  const { options, spellings = [] } = form;
  checkSeats(seats);
  if (isFinished) checkSpellings(game, seats);
  checkLeavers(game, seats, spellings);
  checkOptions(rules, options);
  const seated = withSeats(game, seats, spellings);
  const playing = isFinished ? namesIn(seated.draft) : await askWhoPlays(rules, seated);
  if (!playing) return null;
  const table = withPlaying(seated, playing);
  const fromNow = withRules(rules, table, options, game.rounds.length);
  if (sameRules(rules, game.options, options)) return fromNow;
  const throughout = withRules(rules, table, options, 0);
  return isFinished ? throughout : askFromWhen(fromNow, throughout);
}

/**
 * Who has a line in the round being played, in playing order.
 * @param {Rules} rules
 * @param {Game} game With its new seats, and the round as it was.
 */
async function askWhoPlays(rules, { names, draft, rounds }) {
  if (!hasBids(draft)) return names;
  const number = rounds.length + 1;
  const before = namesIn(draft);
  const playing = [];
  for (const name of names) {
    const plays = before.includes(name) || (await askIfJoinsNow(name, number));
    if (plays === null) return null;
    if (plays) playing.push(name);
  }
  for (const [seat, name] of before.entries()) {
    const staysForRound = !names.includes(name) && (await askIfRoundCounts(name, number));
    if (staysForRound === null) return null;
    if (staysForRound) playing.splice(seat, 0, name);
  }
  if (playing.length >= rules.min_players) return playing;
  throw new Refusal(
    tn(
      "A round needs at least {count} player.",
      "A round needs at least {count} players.",
      rules.min_players,
    ),
  );
}

/** @type {typeof choose} */
const ask = (question, answers) => choose(question, answers, t("Go back"));

/**
 * @param {string} name
 * @param {number} number
 */
const askIfJoinsNow = (name, number) =>
  ask(t("Round {number} has begun. When does {name} join?", { name, number }), [
    [true, t("In this round")],
    [false, t("In the next round")],
  ]);

/**
 * @param {string} name
 * @param {number} number
 */
const askIfRoundCounts = (name, number) =>
  ask(t("Round {number} is not saved yet. When does {name} leave?", { name, number }), [
    [true, t("After this round")],
    [false, t("Now, with no points for this round")],
  ]);

/**
 * @param {Game} fromNow
 * @param {Game} throughout
 */
function askFromWhen(fromNow, throughout) {
  if (JSON.stringify(fromNow) === JSON.stringify(throughout)) return fromNow;
  return ask(t("Which rounds are scored by the new rules?"), [
    [fromNow, t("From round {number} on", { number: fromNow.rounds.length + 1 })],
    [throughout, t("All rounds, the saved ones too")],
  ]);
}
