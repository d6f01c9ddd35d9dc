// A button for each move in `next`. `play` takes the moves that one tap stands for.

import { card } from "../lib/cards.js";
import { choose } from "../lib/confirm.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { cardTitle } from "../lib/titles.js";
import { actionsView } from "./actions.js";
import { answersOf, noOneObjects } from "./answers.js";
import { actionsInPlay } from "./in-play.js";
import { isSecretChoice, namesNoCard } from "./secrets.js";

export function choicesView(rules, table, play) {
  const { position, whyNot } = table;
  const moves = position.next.flatMap((awaited) => awaited.moves);
  if (position.phase === "action") return actionsView(rules, table, play);
  if (moves.some(({ type }) => type === "pass")) return answers(table, play);
  if (moves.some(({ type }) => type === "lose"))
    return cards(moves, provesWith(rules, table), whyNot, play);
  if (moves.some(isSecretChoice)) return secret(moves, play);
  return plain(moves, play);
}

function wording({ type, card: name, swap }) {
  if (type === "block") return t("Block as {card}", { card: cardTitle(name) });
  if (type === "verdict") return swap ? t("Make them swap it") : t("Let them keep it");
  return type === "challenge" ? t("Challenge") : t("Pass");
}

function plain(moves, play) {
  return h(
    "div.moves",
    {},
    moves.map((move) => button("button", { onclick: () => play([move]) }, wording(move))),
  );
}

function choiceRow(title, buttons) {
  return h(
    "div.choice-row",
    { role: "group", "aria-label": title },
    h("p", {}, title),
    h("div.row", {}, buttons),
  );
}

/** Challenges, and the blocks that would follow, together. One tap lets all of them go by. */
function answers(table, play) {
  const row = ({ name }) => {
    const choice = ({ answer, step }) => {
      const props = {
        "aria-label": t("{name}: {answer}", { name, answer: wording(answer) }),
        class: answer.type === "pass" && "quiet",
        onclick: () => play(step),
      };
      return button("button", props, wording(answer));
    };
    const choices = answersOf(table, name).map(choice);
    return choices.length > 0 && choiceRow(name, choices);
  };
  return [
    button("button.primary", { onclick: () => play(noOneObjects(table)) }, t("No one objects")),
    table.position.state.players.map(row),
  ];
}

function provesWith(rules, { position }) {
  const { pending, options } = position.state;
  if (pending.block_card) return (name) => name === pending.block_card;
  const action = actionsInPlay(rules, options).find(({ name }) => name === pending.action);
  return (name) => (name === action.claim) !== action.claims_none;
}

function cards(moves, couldProve, whyNoProof, play) {
  const proof = moves.find(({ type }) => type === "prove");
  const turnUp = async (move) => {
    if (!proof || !couldProve(move.card)) return play([move]);
    const meant = await choose(
      t("Does {name} show this card to prove the claim, or give it up?", { name: move.player }),
      [
        [proof, t("It proves the claim")],
        [move, t("Give up the card")],
      ],
    );
    if (meant) play([meant]);
  };
  const loss = (move) => button("button.bare", { onclick: () => turnUp(move) }, card(move.card));
  return [
    (proof || whyNoProof) &&
      button("button.primary", { off: !proof, onclick: () => play([proof]) }, t("Prove it")),
    whyNoProof && h("p.note", {}, whyNoProof),
    h(
      "p.soft",
      {},
      proof ? t("Or tap the card that is turned up.") : t("Tap the card that is turned up."),
    ),
    h("div.losses", {}, moves.filter((move) => move !== proof).map(loss)),
  ];
}

/** The choice is made with the real cards, and the phone need not be told what it was. */
function secret(moves, play) {
  const untold = moves.filter(namesNoCard);
  return button("button.primary", { onclick: () => play(untold) }, t("Done, in secret"));
}
