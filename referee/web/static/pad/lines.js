// Who has a line in a round, where that is not simply everyone at the table.

import { checkbox, field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { asDraft } from "./pad.js";
import { everyone, namesIn, reseated } from "./roster.js";
import { mostPlayers } from "./round-rules.js";

/** @import {Correction, Draft, Game, Round, Rules} from "./types.js" */

/**
 * Says who waits for the next round, and who goes home after this one.
 * @param {Game} game
 */
export function comingAndGoing({ names, draft }) {
  const playing = namesIn(draft);
  const coming = names.filter((name) => !playing.includes(name));
  const going = playing.filter((name) => !names.includes(name));
  return [
    ...coming.map((name) => t("{name} joins in the next round.", { name })),
    ...going.map((name) => t("{name} leaves after this round.", { name })),
  ].join(" ");
}

/**
 * Adds a line to the round that is being corrected, or takes one out.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Correction} correction
 * @param {(round: Draft) => void} set
 */
export function whoPlayedView(rules, game, correction, set) {
  const saved = /** @type {Round} */ (game.rounds[correction.index]);
  const playing = namesIn(correction);
  // A line that is taken out and put back has its saved figures again.
  const known = { ...correction, players: [...correction.players, ...asDraft(saved).players] };
  const choice = (/** @type {string} */ name) => {
    const plays = playing.includes(name);
    const toggled = plays ? playing.filter((each) => each !== name) : [...playing, name];
    const disabled = plays
      ? playing.length <= rules.min_players
      : playing.length >= mostPlayers(rules, saved.options ?? game.options);
    const box = checkbox(plays, () => set(reseated(known, toggled)), { disabled });
    return field(name, null, box);
  };
  return h(
    "details",
    {},
    h("summary", {}, t("Who played this round?")),
    h("div.fields", {}, everyone(game).map(choice)),
  );
}
