// A button for each move in `next`. `play` takes the moves that one tap stands for.

import { card } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cardTitle, label, listed } from "../lib/words.js";
import { allPass } from "./questions.js";

const AIMED = { steal: "Steal from", coup: "Coup against" };

export function choicesView({ position, afterPass }, play) {
  const moves = position.next.flatMap((awaited) => awaited.moves);
  if (moves.some(({ type }) => type === "pass")) return answers(position, afterPass, play);
  const layout =
    { action: actions, prove: cards, lose: cards, exchange: secret, show: secret }[
      position.phase
    ] ?? plain;
  return layout(moves, play);
}

function wording({ type, target, card: name, cards: names, swap }) {
  const title = (each) => (each ? cardTitle(each) : "a secret card");
  if (type === "block") return `Block as ${title(name)}`;
  if (type === "lose") return `Lose the ${title(name)}`;
  if (type === "show") return `Show ${title(name)}`;
  if (type === "keep") return `Keep ${listed(names.map(title))}`;
  if (type === "prove") return "Prove it";
  if (type === "verdict") return swap ? "Make them swap it" : "Let them keep it";
  if (type === "convert" && !target) return "Change own side";
  return target ? `${AIMED[type] ?? label(type)} ${target}` : label(type);
}

function plain(moves, play) {
  return h(
    "div.moves",
    {},
    moves.map((move) => button("button", { onclick: () => play([move]) }, wording(move))),
  );
}

function actions(moves, play) {
  const aimed = moves.filter(({ target }) => target);
  const targets = (type) =>
    choiceRow(
      AIMED[type] ?? label(type),
      aimed
        .filter((move) => move.type === type)
        .map((move) =>
          button(
            "button",
            { "aria-label": wording(move), onclick: () => play([move]) },
            move.target,
          ),
        ),
    );
  const others = moves.filter(({ target }) => !target);
  return [
    others.length > 0 && plain(others, play),
    [...new Set(aimed.map(({ type }) => type))].map(targets),
  ];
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
function answers(position, afterPass, play) {
  const movesOf = (from, name) => from?.next.find(({ player }) => player === name)?.moves ?? [];
  const row = ({ name }) => {
    const blocks = movesOf(afterPass, name).filter(({ type }) => type === "block");
    const steps = [
      ...movesOf(position, name).map((move) => [move]),
      ...blocks.map((move) => [allPass(position), move]),
    ];
    const choice = (step) => {
      const move = step.at(-1);
      const props = {
        "aria-label": `${name}: ${wording(move)}`,
        class: move.type === "pass" && "quiet",
        onclick: () => play(step),
      };
      return button("button", props, wording(move));
    };
    return steps.length > 0 && choiceRow(name, steps.map(choice));
  };
  const passes = [position, afterPass].filter(Boolean).map(allPass);
  return [
    button("button.primary", { onclick: () => play(passes) }, "No one objects"),
    position.state.players.map(row),
  ];
}

function cards(moves, play) {
  const proof = moves.find(({ type }) => type === "prove");
  const loss = (move) =>
    button(
      "button.bare",
      { "aria-label": wording(move), onclick: () => play([move]) },
      card(move.card),
    );
  return [
    proof && button("button.primary", { onclick: () => play([proof]) }, wording(proof)),
    h(
      "p.soft",
      {},
      proof ? "Or concede: tap the card that is turned up." : "Tap the card that is turned up.",
    ),
    h("div.losses", {}, moves.filter((move) => move !== proof).map(loss)),
  ];
}

/** The choice is made with the real cards, and the phone need not be told what it was. */
function secret(moves, play) {
  const untold = moves.find((move) => (move.cards ?? [move.card]).every((name) => name === null));
  if (!untold) return plain(moves, play);
  return [
    button("button.primary", { onclick: () => play([untold]) }, "Done, in secret"),
    h(
      "details",
      {},
      h("summary", {}, "Name the cards instead"),
      plain(
        moves.filter((move) => move !== untold),
        play,
      ),
    ),
  ];
}
